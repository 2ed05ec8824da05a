package banjo.tsume.classroom.quiz;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.tsume.classroom.pose.Prompts;
import banjo.tsume.game.Game;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Names;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Spot;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.panel.Retractions;
import banjo.tsume.view.play.Mode;
import banjo.tsume.view.play.Played;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A problem, solved on the board. The solver judges each move, so any correct one is accepted.
final class SolveQuestion extends Question {
  /// How long a move stays in view before the reply, in seconds.
  private static final double PAUSE = 0.7;

  private final Game start;
  private final Errand errand;
  private @Nullable Attempt attempt;
  private Phase phase = Phase.WAITING;
  private int hints;

  private enum Phase {
    /// The solver, the defender or the solution has the board.
    WAITING,
    PUPILS_TURN,
    /// A wrong move is on the board.
    REFUTED
  }

  SolveQuestion(Desk desk, Slide slide, Game start, Runnable changed) {
    super(desk, slide, start, changed);
    this.start = start;
    errand = new Errand(desk.stage());
  }

  @Override
  void begin() {
    board.onMove(played -> judge(new Act.Play(played.move())));
    board.onRefusal(reason -> say(Tone.NEUTRAL, reason.text()));
    board.decorate(this::drawHint);
    Notation notation = notation();
    await(MESSAGES.get("solve.preparing"));
    errand.start(
        () -> Attempt.at(slide, start).pondered(notation),
        this::reach,
        why -> say(Tone.NEUTRAL, why));
  }

  @Override
  List<Offer> offers() {
    return List.of(
        new Offer.Choice(
            "takeBack",
            () -> phase == Phase.PUPILS_TURN && attempt().toTakeBack() > 0,
            () -> Retractions.of(attempt().game(), notation(), this::takeBack)),
        new Offer.Button("again", () -> phase == Phase.REFUTED, this::retry),
        new Offer.Button("hint", () -> phase == Phase.PUPILS_TURN, this::hint),
        new Offer.Button("answer", () -> phase != Phase.WAITING, this::reveal));
  }

  @Override
  boolean input(Input input) {
    if (phase == Phase.REFUTED && input instanceof Input.Press) {
      retry();
      return true;
    }
    return super.input(input);
  }

  @Override
  void close() {
    errand.cancel();
  }

  private Attempt attempt() {
    return Objects.requireNonNull(attempt);
  }

  private void enter(Phase next) {
    phase = next;
    board.setMode(
        next == Phase.PUPILS_TURN && attempt().toTakeBack() == 0 ? Mode.TURNS : Mode.PIECES_STAY);
  }

  private void await(Text why) {
    enter(Phase.WAITING);
    say(Tone.THINKING, why);
  }

  /// Goes on from a position that is on the way to the goal, and on the board.
  private void reach(Attempt next) {
    attempt = next;
    hints = 0;
    if (next.isSolved()) {
      enter(Phase.WAITING);
      finish(true, written(next));
    } else if (next.awaitsDefence()) {
      enter(Phase.WAITING);
      say(next.done().isEmpty() ? Tone.NEUTRAL : Tone.RIGHT, MESSAGES.get("solve.defending"));
      errand.after(PAUSE, () -> reach(follow()));
    } else {
      enter(Phase.PUPILS_TURN);
      say(next.done().isEmpty() ? Tone.NEUTRAL : Tone.RIGHT, task());
    }
  }

  private Text task() {
    Attempt now = attempt();
    Goal goal = now.game().stipulation().goal();
    Text next =
        now.toTakeBack() > 0
            ? MESSAGES.get("solve.back", now.toTakeBack())
            : MESSAGES.get("solve.play." + now.game().turn(), now.left());
    return now.done().isEmpty() ? opening(Prompts.goal(goal), next) : next;
  }

  private void takeBack(Act act) {
    show(attempt().game(), act);
    judge(act);
  }

  private void judge(Act act) {
    Attempt before = attempt();
    await(MESSAGES.get("solve.judging"));
    Notation notation = notation();
    errand.start(() -> before.judge(act).pondered(notation), this::rule, this::resume);
  }

  private void rule(Attempt.Ruling ruling) {
    switch (ruling) {
      case Attempt.Ruling.Right(var next) -> reach(next);
      case Attempt.Ruling.Undecided _ -> resume(MESSAGES.get("solve.undecided"));
      case Attempt.Ruling.Wrong(var after, int left, var refutation) -> {
        enter(Phase.REFUTED);
        refutation.ifPresent(move -> errand.after(PAUSE, () -> show(after, new Act.Play(move))));
        say(
            Tone.WRONG,
            refutation
                .map(move ->
                    MESSAGES.get(
                        left == 0 ? "solve.escapes" : "solve.refuted",
                        notation().move(after, move, null)))
                .orElseGet(() ->
                    MESSAGES.get(
                        after.isMate()
                            ? "solve.wrongKing"
                            : left == 0 ? "solve.noMate" : "solve.deadEnd")));
      }
    }
  }

  private void retry() {
    resume(task());
  }

  /// Goes back to the last good position.
  private void resume(Text comment) {
    errand.cancel();
    board.show(attempt().game());
    enter(Phase.PUPILS_TURN);
    say(Tone.NEUTRAL, comment);
  }

  /// The first hint names the piece, the second shows the move, and the third plays it.
  private void hint() {
    if (++hints < 3) {
      say(
          Tone.HINT,
          MESSAGES.get(hinted() instanceof Move.Secret ? "hint.secret" : "hint." + hints));
    } else {
      reach(follow());
    }
  }

  private Move hinted() {
    return switch (attempt().ahead().getFirst()) {
      case Act.Play(var move) -> move;
      case Act.TakeBack(var retraction) -> retraction.move();
      case Act.Try _, Act.Pause _ -> throw new IllegalStateException("A solution has only moves.");
    };
  }

  private void drawHint(BoardPicture picture) {
    if (phase != Phase.PUPILS_TURN || hints == 0) {
      return;
    }
    Move move = hinted();
    Square to = Names.destination(move);
    boolean back = attempt().toTakeBack() > 0;
    Square from = move instanceof Move.Step step ? step.from() : null;
    Square piece = back ? to : from;
    Square target = back ? from : to;
    if (piece != null) {
      picture.arrow(piece, piece, Hue.BLUE);
    } else if (move instanceof Move.Drop drop) {
      Point held = picture.centre(new Spot.InHand(attempt().game().turn(), drop.piece()));
      picture.over(new Shape.Ring(held, 0.52, new Line(Hue.BLUE.ink(), 0.08)));
    }
    if (hints > 1 && target != null) {
      picture.arrow(piece == null ? target : piece, target, Hue.BLUE);
    }
  }

  private void reveal() {
    board.show(attempt().game());
    enter(Phase.WAITING);
    finish(false, written(attempt()));
    playOut();
  }

  private void playOut() {
    if (!attempt().isSolved()) {
      errand.after(
          1.5 * PAUSE,
          () -> {
            attempt = follow();
            playOut();
          });
    }
  }

  /// Plays the next step of the known way.
  private Attempt follow() {
    show(attempt().game(), attempt().ahead().getFirst());
    return attempt().followed();
  }

  private void show(Game before, Act act) {
    Game after = Attempt.after(before, act);
    if (act instanceof Act.TakeBack(var retraction)) {
      board.showRetracted(new Played(after, retraction.move(), before), true);
    } else if (act instanceof Act.Play(var move)) {
      board.show(new Played(before, move, after));
    }
  }

  /// The whole line, and what the lesson says at its end if it is the lesson's own.
  private Text written(Attempt way) {
    try {
      String line = notation().solution(start, way.solution());
      boolean stored = way.solution().equals(slide.mainLine());
      Text point =
          stored && !slide.line().isEmpty()
              ? slide.line().getLast().remark().caption()
              : Words.NONE;
      return locale -> (line + "\n" + point.in(locale)).strip();
    } catch (Refusal refusal) {
      return refusal.text();
    }
  }
}
