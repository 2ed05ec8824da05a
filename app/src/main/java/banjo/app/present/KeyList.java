package banjo.app.present;

import banjo.api.variant.Screen;
import banjo.api.widget.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/// The keys of a screen, beside those of the projector.
public final class KeyList extends JPanel {
  /// The list for a session's screen, or for none.
  public KeyList(Optional<Screen> screen, Locale locale) {
    super(new MigLayout("insets 0, gapx 36", "", "[top]"));
    setName("key-list");
    List<Action> actions = screen.map(Shortcuts::of).orElse(List.of());
    if (!actions.isEmpty()) {
      JPanel own = column(Control.TEXTS.get("thisScreen").in(locale));
      for (Action action : actions) {
        row(
            own,
            (String) action.getValue(Action.NAME),
            Shortcuts.name((KeyStroke) action.getValue(Action.ACCELERATOR_KEY)));
      }
    }
    JPanel projector = column(Control.TEXTS.get("projector").in(locale));
    row(projector, Control.TEXTS.get("start").in(locale), "F5");
    for (Control control : Control.values()) {
      row(projector, control.text(locale), control.keyNames());
    }
    row(
        projector,
        Control.TEXTS.get("draw").in(locale),
        Control.TEXTS.get("rightButton").in(locale));
  }

  private JPanel column(String heading) {
    var column = new JPanel(new MigLayout("insets 0, wrap 2, gap 18 5", "[][right]"));
    column.add(Widgets.label(heading, Widgets.Style.HEADING), "span, gapbottom 4");
    add(column);
    return column;
  }

  private static void row(JPanel column, String meaning, String keys) {
    column.add(Widgets.label(meaning));
    var caps = new JPanel(new MigLayout("insets 0, gap 4"));
    for (String key : keys.split("  ", -1)) {
      JLabel cap = Widgets.label(key);
      cap.putClientProperty("FlatLaf.styleClass", "KEY");
      caps.add(cap);
    }
    column.add(caps);
  }
}
