package banjo.app.shell;

import banjo.api.widget.Widgets;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.KeyEvent;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/// The shell's own actions, in the user's language. An action's id is also the key of its text.
record Commands(Shell shell, Preferences preferences) {
  Action of(String id, @Nullable KeyStroke key, Runnable task) {
    return Widgets.action(id, preferences.text(id), key, task);
  }

  Action open() {
    return of("open", command(KeyEvent.VK_O, 0), shell.opener()::choose);
  }

  Action home() {
    return of("home", command(KeyEvent.VK_W, 0), shell::home);
  }

  Action plugins() {
    return of("plugins", null, shell::showPlugins);
  }

  Action settings() {
    return of("settings", command(KeyEvent.VK_COMMA, 0), shell::showSettings);
  }

  Action help() {
    return of("help", KeyStroke.getKeyStroke(KeyEvent.VK_F1, 0), shell::help);
  }

  Action present() {
    return of("present", KeyStroke.getKeyStroke(KeyEvent.VK_F5, 0), shell::present);
  }

  /// A key with Ctrl, or with Command on a Mac.
  static KeyStroke command(int key, int modifiers) {
    return KeyStroke.getKeyStroke(
        key, (SystemInfo.isMacOS ? KeyEvent.META_DOWN_MASK : KeyEvent.CTRL_DOWN_MASK) | modifiers);
  }

  /// A frameless button that shows a symbol beside its action's name.
  static JButton button(Action action, Symbol symbol) {
    JButton button = Widgets.styled(Widgets.button(action), Widgets.Style.QUIET);
    button.setText(button.getText().replace("…", ""));
    button.setIcon(symbol);
    return button;
  }

  /// A frameless button that shows a symbol alone.
  static JButton iconButton(Action action, Symbol symbol) {
    JButton button = button(action, symbol);
    button.setToolTipText(button.getText());
    button.getAccessibleContext().setAccessibleName(button.getText());
    button.setText(null);
    button.setRequestFocusEnabled(false);
    button.putClientProperty("FlatLaf.style", "toolbar.margin: 4,5,4,5");
    return button;
  }
}
