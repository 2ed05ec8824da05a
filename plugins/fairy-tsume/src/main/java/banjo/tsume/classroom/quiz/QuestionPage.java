package banjo.tsume.classroom.quiz;

import banjo.api.scene.Scene;
import banjo.api.variant.Input;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// A page whose board belongs to the question in view, while there is one.
abstract sealed class QuestionPage implements Page permits PracticePage, QuizPage {
  final Desk desk;
  @Nullable Question question;

  QuestionPage(Desk desk) {
    this.desk = desk;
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
    if (question != null) {
      question.close();
    }
  }

  final String say(String key) {
    return Question.MESSAGES.get(key).in(desk.stage().locale());
  }
}
