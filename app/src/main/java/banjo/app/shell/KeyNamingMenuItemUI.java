package banjo.app.shell;

import banjo.app.present.Shortcuts;
import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.plaf.ComponentUI;

/// Writes a menu item's key as the list of keys does: `Ctrl+,` where Swing has `Ctrl+Comma`.
public final class KeyNamingMenuItemUI extends FlatMenuItemUI {
  /// Swing calls this for each menu item.
  public static ComponentUI createUI(JComponent item) {
    return new KeyNamingMenuItemUI();
  }

  @Override
  protected FlatMenuItemRenderer createRenderer() {
    return new FlatMenuItemRenderer(
        menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter) {
      @Override
      protected String getTextForAccelerator(KeyStroke key) {
        return Shortcuts.name(key);
      }
    };
  }
}
