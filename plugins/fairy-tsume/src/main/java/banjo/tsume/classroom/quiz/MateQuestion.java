package banjo.tsume.classroom.quiz;

import banjo.api.text.Text;
import banjo.tsume.classroom.pose.Answers;
import banjo.tsume.game.Game;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.play.Wanted;
import java.util.List;

/// "Is this mate?"
final class MateQuestion extends Question {
  private int hints;

  MateQuestion(Desk desk, Slide slide, Game start, Runnable changed) {
    super(desk, slide, start, changed);
  }

  @Override
  void begin() {
    board.setMarked(false);
    say(Tone.NEUTRAL, opening(Words.NONE, MESSAGES.get("mate.how")));
  }

  @Override
  List<Offer> offers() {
    return List.of(
        new Offer.Button("yes", this::isOpen, () -> answer(true)),
        new Offer.Button("no", this::isOpen, () -> answer(false)),
        new Offer.Button("hint", () -> isOpen() && hints < 2, this::hint));
  }

  /// The first hint states the rule, and the second shows it on the board.
  private void hint() {
    board.setMarked(hints > 0);
    say(
        Tone.HINT,
        ++hints == 1
            ? reminder(MESSAGES.get("mate.ways"))
            : MESSAGES.get(board.game().inCheck() ? "mate.check" : "mate.look"));
  }

  private void answer(boolean mate) {
    boolean right = mate == board.game().isMate();
    Text why = Answers.mate(board.game(), notation());
    board.aids().insistOn(Wanted.MATE);
    finish(right, why);
    if (!right) {
      say(Tone.WRONG, why);
    }
  }
}
