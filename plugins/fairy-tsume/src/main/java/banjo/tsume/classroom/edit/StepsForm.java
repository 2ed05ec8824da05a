package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Frame;
import banjo.tsume.lessons.Mark;
import banjo.tsume.lessons.Remark;
import banjo.tsume.lessons.Remark.Overlay;
import banjo.tsume.view.panel.Popups;
import banjo.tsume.view.panel.Retractions;
import banjo.tsume.view.panel.Rows;
import banjo.tsume.view.play.LiveGame;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/// The steps of the position in view, and what is said and shown at the chosen one.
final class StepsForm {
  private static final Messages MESSAGES = new Messages(StepsForm.class);

  private final Workbench bench;
  private final Inspector inspector;
  private final StepBoard board;
  private final Locale locale;
  private final Form form;
  private List<Frame> frames = List.of();

  private StepsForm(Workbench bench, Inspector inspector, StepBoard board, Stage stage) {
    this.bench = bench;
    this.inspector = inspector;
    this.board = board;
    locale = stage.locale();
    form = new Form(MESSAGES, stage);
  }

  static Form of(Workbench bench, Inspector inspector, StepBoard board, Stage stage) {
    var builder = new StepsForm(bench, inspector, board, stage);
    builder.form.advice("steps.advice");
    builder.addList();
    builder.addTools();
    builder.addRemark();
    return builder.form;
  }

  private void addList() {
    var list = new Rows("steps", form.say("tab.STEPS"), i -> row(frames.get(i)), this::goTo);
    list.setOpaque(true);
    list.setVisibleRowCount(4);
    form.wide(new JScrollPane(list), "growy, pushy, hmin 84");
    form.watch(() -> {
      frames = bench.draft().slide().frames();
      list.show(
          frames.size(),
          frames.stream().map(Frame::address).toList().indexOf(bench.draft().address()));
    });
  }

  private void goTo(int row) {
    bench.edit(draft -> draft.at(frames.get(row).address()));
  }

  private Rows.Row row(Frame frame) {
    String caption = frame.remark().caption().in(locale).replace('\n', ' ');
    String fork = frame.opensVariation() ? form.say("step.or") + " " : "";
    String name = frame.act().map(act -> name(frame, act)).orElse(form.say("step.diagram"));
    return new Rows.Row(
        fork + name + (caption.isEmpty() ? "" : "  —  " + caption), frame.depth(), false);
  }

  private String name(Frame frame, Act act) {
    Optional<Script.Cue> cue = inspector.script().map(script -> script.cues().get(frame.address()));
    String label = cue.map(Script.Cue::label).orElse(Script.spelled(act));

    return (cue.flatMap(Script.Cue::trouble).isPresent() ? "× " : "")
        + switch (act) {
          case Act.Play _ -> frame.played() + ". " + label;
          case Act.TakeBack _ -> form.say("step.back", label);
          case Act.Try _ -> form.say("step.try", label);
          case Act.Pause _ -> form.say("step.pause");
        };
  }

  private void addTools() {
    var row = new JPanel(new MigLayout("insets 0, wrap 2, gap 4, hidemode 3", "[grow, fill, sg]"));
    row.add(button("steps.pause", () -> true, draft -> draft.playing(Act.PAUSE)));
    row.add(button("steps.remove", () -> !bench.draft().address().isEmpty(), Draft::withoutStep));
    JButton promote = button("steps.promote", () -> true, Draft::promotingVariation);

    JButton back =
        Popups.actions(
            "steps.back",
            form.say("steps.back"),
            () ->
                board
                    .live()
                    .map(live ->
                        Retractions.of(
                            live.game(),
                            inspector.notation(),
                            act -> bench.edit(d -> d.playing(act))))
                    .orElse(List.of()));
    List.of(promote, back).forEach(button -> row.add(button, "span"));
    form.watch(() -> {
      Draft draft = bench.draft();
      promote.setVisible(draft.frame().depth() > 0);

      long taken = draft.frame().acts().stream().filter(Act.TakeBack.class::isInstance).count();
      back.setVisible(taken < draft.problem().stipulation().retract());
    });
    form.wide(row, "");
  }

  private JButton button(String key, BooleanSupplier enabled, UnaryOperator<Draft> change) {
    JButton button = Widgets.button(key, form.say(key), () -> bench.edit(change));
    button.putClientProperty("FlatLaf.style", "margin: 3,2,3,2");
    form.watch(() -> button.setEnabled(enabled.getAsBoolean()));
    return button;
  }

  private void addRemark() {
    form.area(
        "caption",
        3,
        () -> remark().caption().in(locale),
        text ->
            bench.type(
                "caption",
                d -> d.remarking(r -> r.withCaption(r.caption().rewritten(locale, text)))));
    form.area(
        "notes",
        2,
        () -> remark().notes().in(locale),
        text ->
            bench.type(
                "notes", d -> d.remarking(r -> r.withNotes(r.notes().rewritten(locale, text)))));
    form.choice("pen", Mark.Colour.values(), board::pen, board::setPen);
    form.flag(
            "show.select",
            () -> remark().select().isPresent(),
            on ->
                remark(r -> r.withSelect(board.live().flatMap(LiveGame::selected).filter(_ -> on))))
        .when(() ->
            remark().select().isPresent() || board.live().flatMap(LiveGame::selected).isPresent());
    for (Overlay overlay : Overlay.values()) {
      form.flag(
          "show." + overlay,
          () -> remark().show().contains(overlay),
          on -> {
            var show = EnumSet.of(overlay);
            show.addAll(remark().show());
            show.removeIf(other -> other == overlay && !on);
            remark(r -> r.withShow(show));
          });
    }
  }

  private Remark remark() {
    return bench.draft().frame().remark();
  }

  private void remark(UnaryOperator<Remark> change) {
    bench.edit(draft -> draft.remarking(change));
  }
}
