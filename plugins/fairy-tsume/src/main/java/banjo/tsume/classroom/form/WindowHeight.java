package banjo.tsume.classroom.form;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Container;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.function.DoubleConsumer;
import javax.swing.JComponent;

/// Lets a panel fit itself to the window that it is in, which may be the projector's.
public final class WindowHeight {
  private static final double USUAL = 768;

  private WindowHeight() {}

  /// Reports the window's height as a multiple of the usual one: now, and after each layout.
  public static void follow(JComponent panel, DoubleConsumer fit) {
    Runnable report =
        () -> {
          Container window = panel.getTopLevelAncestor();
          fit.accept(window == null ? 1 : UIScale.unscale(window.getHeight()) / USUAL);
          panel.revalidate();
        };
    panel.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            report.run();
          }

          @Override
          public void componentMoved(ComponentEvent event) {
            report.run();
          }
        });
    report.run();
  }
}
