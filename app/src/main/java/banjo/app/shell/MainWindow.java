package banjo.app.shell;

import banjo.app.host.Settings;
import com.formdev.flatlaf.extras.FlatSVGUtils;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.awt.Image;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.im.InputContext;
import java.util.List;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/// The frame around the shell's content.
final class MainWindow extends JFrame {
  private static final int ICON_DELAY_MILLIS = 500;

  private final WindowPlace place;
  private boolean painted;

  MainWindow(Shell shell, Errands errands, Settings settings) {
    super("Banjo");
    setName("banjo");
    Content content = shell.content();
    setContentPane(content);
    content.whenPainted(this::painted);
    if (SystemInfo.isMacOS) {
      setJMenuBar(content.menus());
    }
    setTransferHandler(shell.opener());
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            shell.quit();
          }
        });
    place = new WindowPlace(this, settings);
    place.restore();
    // Later, so that the first screen has the processor to itself.
    var icons =
        new Timer(
            ICON_DELAY_MILLIS,
            _ -> {
              var _ = errands.background(MainWindow::icons, this::setIconImages);
            });
    icons.setRepeats(false);
    icons.start();
  }

  private void painted() {
    if (!painted) {
      painted = true;
      addComponentListener(place);
    }
  }

  /// X11 takes 25 ms to open its input method, which the first screen is not to wait for.
  @Override
  public @Nullable InputContext getInputContext() {
    return painted ? super.getInputContext() : null;
  }

  @Override
  public void dispose() {
    if (isShowing()) {
      place.store();
    }
    super.dispose();
  }

  /// The window's icon in each size. It takes a while to draw, so any thread may ask.
  private static List<Image> icons() {
    return FlatSVGUtils.createWindowIconImages(MainWindow.class.getResource("/banjo/app/icon.svg"));
  }

  /// Comes to the front and takes the keyboard, on a screen that is still attached.
  void comeBack() {
    place.rescue();
    toFront();
    Optional.ofNullable(getMostRecentFocusOwner()).ifPresent(Component::requestFocus);
  }
}
