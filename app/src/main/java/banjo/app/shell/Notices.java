package banjo.app.shell;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.widget.Widgets;
import banjo.app.plugins.Plugins;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Window;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// Messages that do not interrupt: banners that stay until they are closed, and passing notices.
final class Notices extends JPanel {
  private static final int MAX_BANNERS = 3;

  private final Commands commands;
  private final Plugins plugins;
  private final Supplier<Optional<Window>> projector;
  private final Timer expiry = new Timer(0, _ -> dismiss());
  private @Nullable JPanel passing;

  /// @param projector gives the teacher's window while the projector is on
  Notices(Commands commands, Plugins plugins, Supplier<Optional<Window>> projector) {
    super(new MigLayout("insets 0, gap 0, wrap, fillx", "[grow, fill]"));
    this.commands = commands;
    this.plugins = plugins;
    this.projector = projector;
    expiry.setRepeats(false);
  }

  /// Tells the user of something that was thrown, and names the plugin that threw it.
  void report(Throwable fault) {
    if (fault instanceof Refusal refusal) {
      warn(refusal.text());
      return;
    }
    plugins
        .culprit(fault)
        .ifPresentOrElse(
            plugin -> plugins.blame(plugin, fault),
            () -> warn(Preferences.TEXTS.get("fault", fault)));
    System.getLogger("banjo").log(System.Logger.Level.ERROR, "Unexpected fault", fault);
  }

  /// Shows a banner, unless one says the same already.
  void warn(Text warning) {
    projector.get().ifPresent(_ -> pass(warning));
    String text = warning.in(commands.preferences().locale());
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

  /// Shows a notice for as long as it takes to read: near the window's foot, or at the top of the
  /// projector, where it covers no caption.
  void pass(Text message) {
    String text = message.in(commands.preferences().locale());
    boolean high = projector.get().isPresent();
    JRootPane window =
        projector.get().map(SwingUtilities::getRootPane).orElseGet(this::getRootPane);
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
