package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.widget.Widgets;
import banjo.tsume.lessons.Act;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.tour.Narration;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Stop;
import banjo.tsume.view.tour.Tour;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// The card under a tour's board: the caption, and the buttons that step.
final class Console extends JPanel {
  private static final Messages MESSAGES = new Messages(Console.class);

  private final Tour tour;
  private final Narration narration;
  private final Desk desk;
  private final JTextArea caption = Parts.font(Widgets.paragraph(""), "118%");
  private final JTextArea objection = Parts.font(Parts.paragraph("", Widgets.Style.ERROR), "110%");
  private final JTextArea hint = Parts.paragraph("", Widgets.Style.MUTED);
  private final JLabel counter = Widgets.label("", Widgets.Style.MUTED);
  private final Action previous;
  private final Action next;
  private final Action undo;
  private final Action reset;
  private final Action toEnd;
  private final JButton takeBack;

  Console(Tour tour, Narration narration, Desk desk) {
    super(new MigLayout("insets 0 10 12 10, fill", "[grow, center]", "[grow, fill]"));
    this.tour = tour;
    this.narration = narration;
    this.desk = desk;
    previous = action("previous", Keys.plain(KeyEvent.VK_LEFT), tour::previous);
    next = action("next", Keys.plain(KeyEvent.VK_RIGHT), tour::next);
    undo = action("undo", Keys.command(KeyEvent.VK_Z), tour::previous);
    reset = action("reset", null, () -> tour.goToRow(0));
    toEnd = action("toEnd", null, () -> tour.goToRow(Integer.MAX_VALUE));
    takeBack =
        Widgets.styled(
            Popups.actions("takeBack", say("takeBack"), this::retractions), Widgets.Style.QUIET);

    caption.setName("caption");
    objection.setName("objection");
    JPanel words = Parts.column("insets 0, gapy 2");
    List.of(caption, objection, hint).forEach(part -> words.add(part, "wmin 0"));
    JPanel card =
        Widgets.card(new MigLayout("insets 10 14 8 10, wrap, fill, gapy 4", "[grow, fill, 0:0:]"));
    card.add(Parts.scrolling(words), "h 0:0:, pushy, growy");
    card.add(buttons());
    add(card, "w 0:880:880");
  }

  private JPanel buttons() {
    JPanel buttons =
        Parts.panel("insets 0, gap 2, fillx, hidemode 2", "[][][][]push[]8[]6[][]", "");
    buttons.add(Parts.tipped(Parts.quiet(undo)), "wmin 30");
    buttons.add(Parts.tipped(Parts.quiet(reset)), "wmin 30");
    buttons.add(Parts.tipped(Parts.quiet(action("flip", null, desk.switches()::flip))), "wmin 30");
    buttons.add(Parts.tipped(takeBack), "wmin 30");
    buttons.add(counter);
    buttons.add(signed(Widgets.button(previous), "◀"));
    buttons.add(
        signed(
            Widgets.styled(Widgets.button(next), Widgets.Style.PRIMARY),
            say("next.short") + "  ▶"));
    buttons.add(signed(Parts.quiet(toEnd), "▶|"));
    return buttons;
  }

  private static JButton signed(JButton button, String sign) {
    button.getAccessibleContext().setAccessibleName(button.getText());
    Parts.tipped(button).setText(sign);
    return button;
  }

  /// The board comes first in a low window.
  @Override
  public Dimension getPreferredSize() {
    int room = getParent() == null ? 0 : getParent().getHeight();
    return new Dimension(0, Math.clamp(room * 24L / 100, UIScale.scale(122), UIScale.scale(182)));
  }

  List<Action> editActions() {
    return List.of(undo, reset);
  }

  List<Action> stepActions() {
    return List.of(next, previous, toEnd);
  }

  private List<Action> retractions() {
    List<Action> all =
        Retractions.of(tour.stop().orElseThrow().game(), desk.switches().notation(), this::take);
    return all.isEmpty() ? List.of(action("noLastMove", null, () -> {})) : all;
  }

  private void take(Act act) {
    try {
      tour.take(act);
    } catch (Refusal refusal) {
      desk.stage().error(refusal.text());
    }
  }

  void refresh() {
    Script script = tour.script();
    String said = (narration.caption() + "\n" + narration.verdict()).strip();
    String objected = narration.objection();
    write(caption, objected.isEmpty() || narration.isExplained() ? said : "");
    write(objection, objected);
    write(hint, said.isEmpty() && objected.isEmpty() ? say("hint") : "");
    int extra = tour.detour().size();
    counter.setVisible(script.size() > 1 || extra > 0);
    counter.setText(
        extra == 0 ? tour.row() + " / " + (script.size() - 1) : tour.row() + " + " + extra);
    previous.setEnabled(!tour.isAtDiagram() || tour.position() > 0);
    next.setEnabled(tour.hasNext());
    undo.setEnabled(!tour.isAtDiagram());
    reset.setEnabled(!tour.isAtDiagram());
    toEnd.setEnabled(tour.row() + 1 < script.size());
    takeBack.setVisible(script.goesBack());
    takeBack.setEnabled(
        tour.stop().filter(stop -> !(stop.arrival() instanceof Stop.Forward)).isPresent());
  }

  private static void write(JTextArea area, String text) {
    area.setVisible(!text.isEmpty());
    if (!area.getText().equals(text)) {
      area.setText(text);
      area.scrollRectToVisible(new Rectangle());
    }
  }

  private Action action(String id, @Nullable KeyStroke key, Runnable task) {
    return Widgets.action(id, say(id), key, task);
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
