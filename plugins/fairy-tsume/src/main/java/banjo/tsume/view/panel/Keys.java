package banjo.tsume.view.panel;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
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
}
