package banjo.app.shell;

import banjo.api.widget.Widgets;
import com.formdev.flatlaf.ui.FlatLabelUI;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;

/// Keeps every label, and so every list and table, from reading a user's text as HTML.
public final class PlainLabelUI {
  private PlainLabelUI() {}

  /// Swing calls this for each label.
  public static ComponentUI createUI(JComponent label) {
    return FlatLabelUI.createUI(Widgets.plain(label));
  }
}
