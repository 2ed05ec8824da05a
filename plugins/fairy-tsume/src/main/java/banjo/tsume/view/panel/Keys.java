package banjo.tsume.view.panel;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.InputMap;
import javax.swing.KeyStroke;

/// Key strokes as each platform has them.
public final class Keys {
  private static final int COMMAND =
      SystemInfo.isMacOS ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK;

  private Keys() {}

  public static KeyStroke plain(int code) {
    return KeyStroke.getKeyStroke(code, 0);
  }

  public static KeyStroke command(int code) {
    return KeyStroke.getKeyStroke(code, COMMAND);
  }

  /// Leaves the left and right arrows, which a column has no use for, to the menus.
  static void passSideways(InputMap keys) {
    keys.put(plain(KeyEvent.VK_LEFT), "none");
    keys.put(plain(KeyEvent.VK_RIGHT), "none");
  }
}
