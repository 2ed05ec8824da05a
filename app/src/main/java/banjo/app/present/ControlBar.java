package banjo.app.present;

import banjo.api.variant.Steps;
import banjo.api.widget.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// The step's number and the projector's buttons, for a teacher with only a mouse or a finger.
final class ControlBar extends JPanel {
  private final JLabel counter = Widgets.label("", Widgets.Style.HEADING);
  private final JPanel stepping = new JPanel(new MigLayout("insets 0, gap 4"));

  ControlBar(List<Control> controls, Locale locale, Consumer<Control> obey) {
    super(new MigLayout("insets 0 10 4 10, gap 2, fillx", "[grow][]"));
    counter.setName("step-counter");
    stepping.add(button(Control.PREVIOUS, "←", locale, obey));
    stepping.add(counter);
    stepping.add(button(Control.NEXT, "→", locale, obey));
    add(stepping);
    for (Control control : controls) {
      add(button(control, control.text(locale), locale, obey), "wmin 30");
    }
  }

  void show(Optional<Steps> steps) {
    stepping.setVisible(steps.isPresent());
    steps.ifPresent(some -> counter.setText((some.index() + 1) + " / " + some.count()));
  }

  private static JButton button(
      Control control, String text, Locale locale, Consumer<Control> obey) {
    String id = "projector-" + control.name().toLowerCase(Locale.ROOT);
    JButton button =
        Widgets.styled(Widgets.button(id, text, () -> obey.accept(control)), Widgets.Style.QUIET);
    button.getAccessibleContext().setAccessibleName(control.text(locale));
    button.setToolTipText(control.keyNames());
    button.setFocusable(false);
    return button;
  }
}
