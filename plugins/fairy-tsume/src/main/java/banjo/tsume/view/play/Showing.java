package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.variant.Stage;
import banjo.tsume.game.Game;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.board.RuleMarks;
import banjo.tsume.view.board.Spot;
import banjo.tsume.view.page.Errand;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The position on a live board, with the move that led to it, which may still be in flight.
final class Showing {
  private final Stage stage;
  private final Scrolling scrolling;
  private final Errand thinking;
  private Study study;
  private @Nullable Move last;
  private boolean retracted;
  private @Nullable Flight flight;
  private double now;

  Showing(Game game, Stage stage) {
    this.stage = stage;
    thinking = new Errand(stage);
    study = new Study(game);
    scrolling = new Scrolling(study.diagram());
  }

  Study study() {
    return study;
  }

  Scrolling scrolling() {
    return scrolling;
  }

  boolean followsMove() {
    return last != null;
  }

  /// Jumps to a position.
  ///
  /// @param retracted whether the move was taken back to get here
  void set(Game game, @Nullable Move move, boolean retracted) {
    stopThinking();
    if (!game.equals(study.game())) {
      study = new Study(game);
    }
    study.thinkAhead(stage);
    scrolling.follow(study.diagram(), move);
    last = move;
    this.retracted = retracted;
    flight = null;
  }

  /// Goes on with a move at once or, where that would hold up the window, when it has been worked
  /// out in the background. Showing another position drops it.
  void think(Game from, Move move, Notation notation, Runnable then) {
    if (from.isCostly()) {
      think(() -> notation.ponder(from, List.of(move)), then);
    } else {
      then.run();
    }
  }

  /// The piece on a spot. Among many hidden worlds, one of the other side's has no moves until they
  /// have been worked out in the background; then `again` runs.
  Optional<Selection> takeUp(Spot spot, Mode mode, Runnable again) {
    Study now = study;
    Side other = now.game().turn().opponent();
    if (mode != Mode.FREE || now.isTurnedTo(other)) {
      return Selection.of(spot, now, mode);
    }
    Optional<Selection> taken = Selection.of(spot, now, Mode.TURNS);
    if (taken.filter(piece -> !piece.inTurn()).isPresent()) {
      think(
          () -> now.game().withTurn(other).ponder(),
          () -> {
            now.turnedTo(other);
            again.run();
          });
    }
    return taken;
  }

  private void think(Runnable work, Runnable then) {
    thinking.start(() -> {
      work.run();
      return then;
    });
    stage.redraw();
  }

  boolean isThinking() {
    return thinking.isRunning();
  }

  void stopThinking() {
    thinking.cancel();
  }

  /// Animates the last move, of which so many seconds have passed already.
  void fly(Played played, double skipped) {
    if (!stage.reducedMotion()) {
      now = stage.now();
      flight = new Flight(played, played.before().effects(played.move()), now - skipped, retracted);
    }
  }

  void land() {
    flight = null;
  }

  boolean isFlying() {
    return flight != null;
  }

  boolean tick(double now) {
    this.now = now;
    if (flight != null && flight.isOver(now)) {
      land();
    }
    return isFlying();
  }

  /// A move in flight is drawn over the position after it, even when it flies backwards.
  BoardPicture blank(Look look) {
    Diagram diagram =
        flight != null && retracted ? flight.played().after().diagram() : study.diagram();
    return new BoardPicture(diagram, study.game().rulebook(), look, scrolling.window());
  }

  /// The rules' marks, but for those on a piece that has not arrived yet.
  RuleMarks marksInFlight() {
    if (last == null) {
      return study.marks();
    }
    Stream<Square> origin =
        last instanceof Move.Step step ? Stream.of(step.from()) : Stream.empty();
    Stream<Square> ends =
        Stream.concat(
            Stream.ofNullable(Selection.target(last)), Stream.ofNullable(Selection.reborn(last)));
    return study.marks().without(Stream.concat(origin, ends).toList());
  }

  void drawMove(BoardPicture picture) {
    if (flight != null) {
      flight.draw(picture, now);
    } else if (last != null && retracted) {
      new MoveMarks(picture).retracted(last);
    } else if (last != null) {
      new MoveMarks(picture).last(last);
    }
  }
}
