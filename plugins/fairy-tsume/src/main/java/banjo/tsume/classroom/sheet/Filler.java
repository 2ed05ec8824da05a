package banjo.tsume.classroom.sheet;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.classroom.compose.Composer;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Problem;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/// Fills a worksheet's page with machine-made problems like the lesson's own.
final class Filler {
  private static final Messages MESSAGES = new Messages(Filler.class);

  private final Desk desk;
  private final Consumer<Slide> add;
  private final Runnable changed;
  private final Errand composing;
  private final Theme theme;
  private final Set<Problem> known = new HashSet<>();

  private int wanted;

  Filler(Desk desk, Lesson lesson, Consumer<Slide> add, Runnable changed) {
    this.desk = desk;
    this.add = add;
    this.changed = changed;
    composing = new Errand(desk.stage());
    lesson.slides().forEach(slide -> known.add(slide.problem()));
    Slide model =
        lesson.slides().reversed().stream()
            .filter(slide -> slide.role() instanceof Role.Solve)
            .findFirst()
            .orElse(lesson.slides().getFirst());
    theme = Theme.of(model.problem()).shortened();
  }

  /// Adds the buttons that start and stop it.
  ///
  /// @param room how many diagrams the last page still holds, or a whole page if it is full
  void addTo(Form form, IntSupplier room) {
    form.button("fill", () -> compose(room.getAsInt())).when(() -> !isBusy());
    form.button("fill.stop", this::stop).when(this::isBusy);
  }

  boolean isBusy() {
    return wanted > 0;
  }

  private void compose(int count) {
    wanted = count;
    changed.run();
    if (isBusy()) {
      Rulebook rulebook = desk.rulebook();
      composing.start(
          () -> Composer.race(theme, rulebook, new AtomicInteger()),
          found -> found.ifPresentOrElse(this::take, () -> fail(MESSAGES.get("fill.none"))),
          this::fail);
    }
  }

  private void take(Slide slide) {
    boolean fresh = known.add(slide.problem());
    if (fresh) {
      add.accept(slide);
    }
    compose(fresh ? wanted - 1 : wanted);
  }

  private void fail(Text why) {
    stop();
    desk.stage().error(why);
  }

  void stop() {
    composing.cancel();
    compose(0);
  }
}
