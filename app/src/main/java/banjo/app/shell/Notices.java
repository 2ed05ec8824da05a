package banjo.app.shell;

import banjo.api.widget.Widgets;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.Arrays;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// Messages that do not interrupt: banners that stay until they are closed, and passing notices.
final class Notices extends JPanel {
  private static final int MAX_BANNERS = 3;

  private final Commands commands;
  private final Timer expiry = new Timer(0, _ -> dismiss());
  private @Nullable JPanel passing;

  Notices(Commands commands) {
    super(new MigLayout("insets 0, gap 0, wrap, fillx", "[grow, fill]"));
    this.commands = commands;
    expiry.setRepeats(false);
  }

  /// Shows a banner, unless one says the same already.
  void warn(String text) {
    if (Arrays.stream(getComponents())
        .anyMatch(banner -> text.equals(banner.getAccessibleContext().getAccessibleName()))) {
      return;
    }
    if (getComponentCount() == MAX_BANNERS) {
      remove(0);
    }
    var banner = new JPanel(new MigLayout("insets 4 16 4 8, fillx", "[grow][]"));
    banner.putClientProperty("FlatLaf.styleClass", "BANNER");
    banner.getAccessibleContext().setAccessibleName(text);
    JTextArea words = Widgets.paragraph(text);
    words.setName("warning");
    banner.add(words, "growx, wmin 0, hmax 84");
    Runnable close =
        () -> {
          remove(banner);
          revalidate();
        };
    banner.add(Commands.iconButton(commands.of("dismiss", null, close), Symbol.CLOSE));
    add(banner, "wmin 0");
    revalidate();
  }

  /// Shows a notice over a window, for as long as it takes to read.
  ///
  /// @param high whether it goes at the top, where it covers no caption, and not near the foot
  void pass(JRootPane window, String text, boolean high) {
    dismiss();
    JTextArea words = Widgets.paragraph(text);
    words.setName("notice");
    words.putClientProperty("FlatLaf.styleClass", "NOTICE");
    Dialogs.fitted(words, Math.min(UIScale.scale(560), window.getWidth() * 3 / 4));
    // Clicks go through to the board beneath.
    var notice =
        new JPanel(new MigLayout("insets 10 18 10 18")) {
          @Override
          public boolean contains(int x, int y) {
            return false;
          }
        };
    notice.putClientProperty("FlatLaf.styleClass", "NOTICE");
    notice.setOpaque(false);
    notice.add(words);
    Dimension size = notice.getPreferredSize();
    notice.setSize(size);
    notice.setLocation(
        (window.getWidth() - size.width) / 2,
        high ? UIScale.scale(8) : window.getHeight() - size.height - UIScale.scale(84));
    window.getLayeredPane().add(notice, JLayeredPane.MODAL_LAYER);
    notice.validate();
    passing = notice;
    expiry.setInitialDelay(Math.min(2200 + 45 * text.length(), 12_000));
    expiry.restart();
  }

  /// Takes the passing notice away.
  void dismiss() {
    expiry.stop();
    if (passing != null) {
      passing.setVisible(false);
      passing.getParent().remove(passing);
      passing = null;
    }
  }
}
