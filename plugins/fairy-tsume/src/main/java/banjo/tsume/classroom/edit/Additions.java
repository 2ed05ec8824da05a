package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.classroom.quiz.PracticePage;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.view.page.Desk;
import java.util.List;
import javax.swing.Action;

/// The ways to add a position to a lesson. Each keeps the rules of the position in view.
///
/// @param adding runs just before a position is added
record Additions(Desk desk, Workbench bench, Inspector inspector, Runnable adding) {
  private static final Messages MESSAGES = new Messages(Additions.class);

  /// An example with nothing but the defender's king.
  static Slide blank(Board board, List<String> rules) {
    Diagram diagram =
        Diagram.empty(board)
            .withHands(Hand.EMPTY, Hand.EMPTY, true)
            .with(new Square(1, 1), new Piece("K", Owner.DEFENDER));
    return Slide.of(Role.EXAMPLE, new Problem(diagram, Stipulation.GAME.withRules(rules)));
  }

  List<Action> actions() {
    return List.of(
        action("add.blank", () -> add(blank(bench.draft().diagram().board(), rules()))),
        action("add.copy", () -> add(bench.draft().slide())),
        action("add.step", this::addStepInView),
        action(
            "add.composed",
            () ->
                desk.open(
                    PracticePage.supplying(desk, Theme.of(bench.draft().problem()), this::add))));
  }

  private void addStepInView() {
    inspector
        .script()
        .flatMap(script -> script.cue(bench.draft().frame()))
        .map(cue ->
            new Problem(Setup.withRest(cue.game().diagram()), Stipulation.GAME.withRules(rules())))
        .ifPresent(problem -> add(Slide.of(Role.EXAMPLE, problem)));
  }

  private List<String> rules() {
    return bench.draft().problem().stipulation().rules();
  }

  private void add(Slide slide) {
    if (bench.draft().lesson().slides().size() < LessonFile.MAX_POSITIONS) {
      adding.run();
      bench.edit(draft -> draft.adding(slide));
    } else {
      desk.stage().error(MESSAGES.get("add.full", LessonFile.MAX_POSITIONS));
    }
  }

  private Action action(String key, Runnable task) {
    return Widgets.action(key, MESSAGES.get(key).in(desk.stage().locale()), null, task);
  }
}
