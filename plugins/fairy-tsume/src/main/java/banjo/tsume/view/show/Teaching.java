package banjo.tsume.view.show;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.view.page.Classroom;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Tour;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/// The ways from the viewer into the classroom's pages.
public record Teaching(Desk desk) {
  private static final Messages MESSAGES = new Messages(Teaching.class);

  /// What can be started from nothing.
  public List<Action> fresh() {
    Classroom room = desk.classroom();
    return List.of(
        opening("newPosition", () -> room.editor(bareKing())),
        opening("newLesson", room::editorOfNewLesson),
        opening("newProblem", () -> room.practice(null)),
        opening("newGame", () -> room.match(bareKing())));
  }

  /// The position from which a composer starts.
  public static Problem bareKing() {
    return new Problem(
        Diagram.empty(Board.STANDARD)
            .withHands(Hand.EMPTY, Hand.EMPTY, true)
            .with(new Square(1, 1), new Piece("K", Owner.DEFENDER)),
        Stipulation.TSUME);
  }

  /// What can be done with a lesson.
  ///
  /// @param file where it came from, or null if editing makes a copy
  public List<Action> forLesson(Lesson lesson, @Nullable Path file) {
    Classroom room = desk.classroom();
    var actions = new ArrayList<Action>();
    if (room.hasQuiz(lesson)) {
      actions.add(opening("quiz", () -> room.quiz(lesson)));
    }
    actions.add(
        opening(file == null ? "copyLesson" : "editLesson", () -> room.editor(lesson, file)));
    actions.add(opening("worksheet", () -> room.worksheet(lesson)));
    return actions;
  }

  List<Action> forPosition(Tour tour) {
    Classroom room = desk.classroom();
    return List.of(
        opening("editPosition", () -> room.editor(new InView(tour).problem())),
        opening("practice", () -> room.practice(nearestProblem(tour))),
        opening("match", () -> room.match(new InView(tour).problem())));
  }

  /// Free play has no goal, so a new problem takes after the next one of the tour.
  private static Problem nearestProblem(Tour tour) {
    return tour.scripts().stream()
        .skip(tour.position())
        .filter(Script::isProblem)
        .findFirst()
        .orElse(tour.script())
        .problem();
  }

  /// Buttons for the projector and for the first of the actions, and one that lists them all.
  JComponent footer(List<Action> actions) {
    JPanel footer = Parts.panel("insets 0, fillx, gap 6", "[grow, fill]", "");
    footer.add(
        Widgets.button("presentTour", say("present"), desk.stage()::present), "split 3, growx");
    actions.stream()
        .limit(1)
        .forEach(first -> footer.add(Parts.tipped(Widgets.button(first)), "growx, wmin 0"));
    footer.add(Parts.menu("more", say("more"), actions), "growx");
    return footer;
  }

  private Action opening(String id, Supplier<Page> page) {
    return Widgets.action(id, say(id), null, () -> desk.open(page.get()));
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
