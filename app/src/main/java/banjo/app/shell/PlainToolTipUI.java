package banjo.app.shell;

import banjo.api.widget.Widgets;
import com.formdev.flatlaf.ui.FlatToolTipUI;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;

/// Keeps every tooltip from reading a user's text as HTML.
public final class PlainToolTipUI {
  private PlainToolTipUI() {}

  /// Swing calls this for each tooltip.
  public static ComponentUI createUI(JComponent tip) {
    return FlatToolTipUI.createUI(Widgets.plain(tip));
  }
}
