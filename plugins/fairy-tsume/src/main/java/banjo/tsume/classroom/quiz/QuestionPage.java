package banjo.tsume.classroom.quiz;

import banjo.api.scene.Scene;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Slide;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.page.Page;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// A page whose board belongs to the question in view, while there is one.
abstract sealed class QuestionPage implements Page permits PracticePage, QuizPage {
  final Desk desk;
  private final Errand preparing;
  @Nullable Question question;

  QuestionPage(Desk desk) {
    this.desk = desk;
    preparing = new Errand(desk.stage());
  }

  /// Begins a position's question, and then runs a task. Many hidden worlds make that come later.
  final void ask(Slide slide, Runnable changed, Runnable then, Consumer<Text> refused) {
    Rulebook rulebook = desk.rulebook();
    Notation notation = desk.switches().notation();
    preparing.startIf(
        Game.isCostly(slide.problem(), rulebook),
        () -> Question.prepare(slide, rulebook, notation),
        start -> {
          question = Question.of(desk, slide, start, changed);
          question.begin();
          then.run();
        },
        refused);
  }

  final boolean isPreparing() {
    return preparing.isRunning();
  }

  @Override
  public Optional<Scene> picture(boolean print) {
    return Optional.ofNullable(question).filter(_ -> print).map(Question::printed);
  }

  @Override
  public boolean input(Input input) {
    return question != null && question.input(input);
  }

  @Override
  public boolean tick(double now) {
    return question != null && question.board.tick(now);
  }

  @Override
  public void close() {
    preparing.cancel();
    if (question != null) {
      question.close();
    }
  }

  final String say(String key) {
    return Question.MESSAGES.get(key).in(desk.stage().locale());
  }
}
