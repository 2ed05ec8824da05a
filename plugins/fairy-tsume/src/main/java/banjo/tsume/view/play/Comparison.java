package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.tsume.game.Game;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.RuleMarks;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/// How the moves of the side to move differ from those of ordinary shogi.
///
/// @param faults why ordinary shogi forbids the position, if it does
public record Comparison(Side side, List<Move> added, List<Move> removed, List<Reason> faults) {
  public static Comparison of(Game game) {
    Game ordinary = game.ordinary();
    List<Move> with = game.moves();
    List<Move> without = ordinary.moves();
    return new Comparison(
        game.turn(), except(with, without), except(without, with), ordinary.faults());
  }

  private static List<Move> except(List<Move> moves, List<Move> others) {
    Set<Move> known = Set.copyOf(others);
    return moves.stream().filter(move -> !known.contains(move)).toList();
  }

  void draw(BoardPicture picture, Predicate<Move> wanted) {
    faults.forEach(fault -> picture.fault(fault.squares()));
    List<Move> gained = added.stream().filter(wanted).map(Comparison::bare).distinct().toList();
    removed.stream()
        .filter(wanted)
        .map(Comparison::bare)
        .distinct()
        .filter(move -> !gained.contains(move))
        .forEach(move -> mark(picture, move, Hue.RED, "×", Line.Dash.DASHED, 0.3));
    gained.forEach(move -> mark(picture, move, Hue.GREEN, "+", Line.Dash.SOLID, -0.3));
    for (Move move : added) {
      Square at = Selection.target(move);
      Square home = Selection.reborn(move);
      if (wanted.test(move) && at != null && home != null) {
        RuleMarks.rebirth(picture, at, home, false);
      }
    }
  }

  private static Move bare(Move move) {
    return move instanceof Move.Step step ? new Move.Step(step.from(), step.to(), false) : move;
  }

  private static void mark(
      BoardPicture picture, Move move, Hue hue, String sign, Line.Dash dash, double corner) {
    Square to = Selection.target(move);
    if (to != null) {
      picture.tint(to, hue.ink(), Fill.FRAME);
      if (move instanceof Move.Step step) {
        picture.link(step.from(), to, new Line(hue.ink(0.8), 0.045, dash), 0);
      }
      picture.badge(to, corner, 0.3, sign, hue);
    }
  }
}
