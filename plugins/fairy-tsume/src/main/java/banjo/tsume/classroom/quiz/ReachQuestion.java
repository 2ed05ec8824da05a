package banjo.tsume.classroom.quiz;

import banjo.api.scene.Ink.Hue;
import banjo.api.text.Text;
import banjo.tsume.classroom.pose.Answers;
import banjo.tsume.game.Game;
import banjo.tsume.game.Reason;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.page.Desk;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/// "Where can this piece go?" The pupil marks squares, then asks for a ruling.
final class ReachQuestion extends Question {
  private final Square piece;
  private final Set<Square> targets;
  private final Set<Square> picked = new TreeSet<>();
  private final Set<Square> wrong = new TreeSet<>();
  private int hints;

  ReachQuestion(Desk desk, Slide slide, Game start, Square piece, Runnable changed) {
    super(desk, slide, start, changed);
    this.piece = piece;
    targets = Answers.targets(board.game(), piece);
  }

  @Override
  void begin() {
    board.setMarked(false);
    board.onPick(this::pick);
    board.decorate(this::draw);
    say(Tone.NEUTRAL, opening(Words.NONE, MESSAGES.get("reach.how")));
  }

  @Override
  List<Offer> offers() {
    return List.of(
        new Offer.Button("nowhere", () -> isOpen() && picked.isEmpty(), this::check),
        new Offer.Button("check", () -> isOpen() && !picked.isEmpty(), this::check),
        new Offer.Button("hint", () -> isOpen() && hints < 2, this::hint),
        new Offer.Button("answer", this::isOpen, () -> end(false)));
  }

  private void pick(Square square) {
    // Only a piece that can pass goes to its own square; a click there is mostly from habit.
    if (!isOpen() || (square.equals(piece) && !board.game().reach(piece).contains(piece))) {
      return;
    }
    if (!picked.remove(square)) {
      picked.add(square);
    }
    wrong.remove(square);
    say(Tone.NEUTRAL, opening(Words.NONE, MESSAGES.get("reach.how")));
  }

  private void check() {
    wrong.clear();
    picked.stream().filter(square -> !targets.contains(square)).forEach(wrong::add);
    if (picked.equals(targets)) {
      end(true);
    } else if (wrong.isEmpty()) {
      say(Tone.WRONG, MESSAGES.get(picked.isEmpty() ? "reach.moves" : "reach.more"));
    } else {
      Square first = wrong.iterator().next();
      Text why =
          board
              .game()
              .objection(new Move.Step(piece, first, false))
              .map(Reason::text)
              .orElse(Text.of(""));
      say(Tone.WRONG, MESSAGES.get("reach.not", first.digits(), why));
    }
  }

  /// The first hint states the rule, and the second shows it on the board.
  private void hint() {
    board.setMarked(hints > 0);
    Text count = MESSAGES.get("reach.count", targets.size());
    say(Tone.HINT, ++hints == 1 ? reminder(MESSAGES.get("reach.safe")) : count);
  }

  private void end(boolean answered) {
    wrong.clear();
    picked.clear();
    picked.addAll(targets);
    finish(answered, Answers.reach(targets));
  }

  private void draw(BoardPicture picture) {
    picture.arrow(piece, piece, Hue.BLUE);
    for (Square square : picked) {
      boolean bad = wrong.contains(square);
      Hue hue = bad ? Hue.RED : isOpen() ? Hue.BLUE : Hue.GREEN;
      double aside = picture.diagram().pieces().containsKey(square) ? 0.3 : 0;
      picture.wash(square, hue);
      picture.badge(square, aside, aside, bad ? "×" : isOpen() ? "?" : "✓", hue);
    }
  }
}
