package banjo.alkkagi.view;

import static banjo.alkkagi.view.Form.MESSAGES;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.art.PullArt;
import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rulebook;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Column;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import java.awt.event.KeyEvent;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// The title screen: the rules and the choices, beside a board that shows what has been chosen.
final class TitlePhase implements Phase {
  private final Visit visit;

  TitlePhase(Visit visit) {
    this.visit = visit;
  }

  @Override
  public Phase under(Rulebook rulebook) {
    return this;
  }

  @Override
  public Screen screen(Form form) {
    Action start = form.action("start", null, this::start);
    Action invite = form.action("invite", null, () -> invite(form));
    Action resume =
        form.action(
            "resume", null, this::offering, () -> visit.recovery.offer().ifPresent(visit::resume));

    var column =
        new Column(new MigLayout("insets 12 4 4 28, wrap, fillx, hidemode 3, gapy 6", "[fill]"));
    column.add(Widgets.label(form.say("name"), Style.TITLE), "split 2, growx 0");
    column.add(Widgets.label(form.say("name.other"), Style.MUTED), "gapleft 10");
    for (int line = 1; line <= 4; line++) {
      int number = line;
      form.stage.inTurn(() -> column.add(rule(form, number), "wmin 0"));
    }
    new ChoicesForm(form, visit.choices).addTo(column);

    var panel =
        new JPanel(
            new MigLayout(
                "insets 0, fill, wrap, hidemode 3, gap 0",
                "[440!,fill]",
                "push[shrink 100][shrink 0]push"));
    panel.add(column.scrolling(), "hmin 0");
    form.stage.inTurn(() -> panel.add(buttons(form, start, invite, resume)));
    return new Screen(
        form.say("name"),
        "alkkagi",
        Map.of(Place.RIGHT, panel),
        Map.of(Menu.VARIANT, List.of(start, resume, invite)));
  }

  /// The rows as they will start, and a pull that shows how to flick.
  @Override
  public Scene scene() {
    Placement rows = visit.choices.placement();
    Stone stone = rows.stones().getFirst();
    Stone target = rows.stones().getLast();
    var aim = new Aim(0, Aim.bearing(stone.place(), target.place()), 0.68);
    var shapes = new ArrayList<Shape>(BoardArt.stones(rows.stones()));
    shapes.addAll(PullArt.taut(rows.board(), rows.stones(), aim));
    return new Scene(
        BoardArt.area(rows.board()).grown(1.6 * BoardArt.unit(rows.board())),
        BoardArt.backdrop(rows.board()),
        shapes);
  }

  @Override
  public boolean input(Input input) {
    boolean starts =
        input instanceof Input.Release
            || (input instanceof Input.Key key && key.code() == KeyEvent.VK_ENTER);
    if (starts) {
      start();
    }
    return starts;
  }

  private JComponent rule(Form form, int line) {
    var row = new JPanel(new MigLayout("insets 0, fillx", "[18!]4[grow,fill]", "[top]"));
    JLabel number = Widgets.label(Integer.toString(line), Style.MUTED);
    number.putClientProperty("FlatLaf.style", "font: bold");
    row.add(number);
    var text = Widgets.paragraph(form.say("rule." + line));
    text.setName("rule-" + line);
    row.add(text, "wmin 0");
    return row;
  }

  private JComponent buttons(Form form, Action start, Action invite, Action resume) {
    var panel = new JPanel(new MigLayout("insets 12 4 20 28, fillx, hidemode 3", "[grow,fill][]"));
    JPanel offer = Widgets.card(new MigLayout("insets 8 14 8 8, fillx", "[grow,fill][][]"));
    offer.add(form.paragraph("unfinished", this::unfinished), "wmin 0");
    offer.add(
        Widgets.styled(Widgets.button(form.action("discard", null, this::discard)), Style.QUIET));
    offer.add(Widgets.button(resume));
    form.bind(this::offering, offer::setVisible);
    panel.add(offer, "span, wmin 0, gapbottom 6");
    JButton button = Widgets.styled(form.button(start, Symbol.PLAY), Style.PRIMARY);
    panel.add(button, "h 46!");
    panel.add(form.button(invite, Symbol.SHARE), "h 46!");
    return panel;
  }

  private void start() {
    visit.choices.storeNames();
    visit.show(new PlacementPhase(visit, visit.choices.match(), visit.choices.placement()));
  }

  private boolean offering() {
    return visit.recovery.offer().isPresent();
  }

  private Text unfinished() {
    return visit
        .recovery
        .offer()
        .map(kept -> MESSAGES.get("unfinished", kept.time().atZone(ZoneId.systemDefault())))
        .orElse(Text.of(""));
  }

  private void discard() {
    List<Text> answers = List.of(MESSAGES.get("discard"));
    if (visit.stage.ask(MESSAGES.get("discard.sure"), answers).isPresent()) {
      visit.recovery.offer().ifPresent(visit.recovery::discard);
    }
  }

  private void invite(Form form) {
    visit.stage.copy(form.say("invitation"));
    visit.stage.notice(MESSAGES.get("invited"));
  }
}
