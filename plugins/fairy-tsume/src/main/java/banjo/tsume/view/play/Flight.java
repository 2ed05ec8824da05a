package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.tsume.game.Effect;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.RuleMarks;
import banjo.tsume.view.board.Spot;
import java.util.List;

/// A move in motion, drawn over the position after it: the piece travels, and then what it took
/// goes to hand, a reborn piece flies home, and a hidden one appears.
///
/// @param start the clock's reading when it began
/// @param backwards whether the move is being taken back
record Flight(Played played, List<Effect> effects, double start, boolean backwards) {
  static final double TRAVEL = 0.2;

  private static final double SLOW_MOTION = 2.5;

  boolean isOver(double now) {
    return (now - start) / (backwards ? SLOW_MOTION : 1) >= TRAVEL + aftermath();
  }

  private double aftermath() {
    if (effects.stream().anyMatch(e -> e instanceof Effect.Rebirth || e instanceof Effect.Reveal)) {
      return 0.6;
    }
    return effects.stream().anyMatch(Effect.Capture.class::isInstance) ? 0.18 : 0;
  }

  void draw(BoardPicture picture, double now) {
    double time = backwards ? TRAVEL + aftermath() - (now - start) / SLOW_MOTION : now - start;
    boolean travelling = time < TRAVEL;
    double travel = eased(time / TRAVEL);
    double after = travelling ? 0 : eased((time - TRAVEL) / Math.max(aftermath(), 1e-3));
    boolean victimReborn =
        effects.stream().anyMatch(e -> e instanceof Effect.Rebirth r && r.victim());
    for (Effect effect : effects) {
      if (effect instanceof Effect.Capture(var piece, var at, var captor)) {
        Spot slot = slot(captor, piece);
        if (!victimReborn) {
          picture.lift(slot);
        }
        if (travelling || !victimReborn) {
          picture.piece(
              piece, picture.centre(at).towards(picture.centre(slot), after), 1 - after / 2);
        }
      }
    }
    for (Effect effect : effects) {
      switch (effect) {
        case Effect.Travel(var piece, var from, var to) when travelling ->
            fly(picture, piece, picture.centre(from), to, travel);
        case Effect.Drop(var piece, var side, var to) when travelling ->
            fly(picture, piece, picture.centre(slot(side, piece)), to, travel);
        case Effect.Rebirth(var piece, var from, var to, _) -> {
          picture.lift(new Spot.OnBoard(to));
          if (!travelling) {
            RuleMarks.rebirth(picture, from, to, true);
            picture.piece(piece, RuleMarks.alongRebirth(picture, from, to, after), 1);
          }
        }
        case Effect.Reveal(_, var at) when !travelling -> {
          var line = new Line(Hue.BLUE.ink(1 - after), 0.1);
          picture.over(new Shape.Ring(picture.centre(at), 0.4 + 0.7 * after, line));
        }
        default -> {}
      }
    }
  }

  private static void fly(BoardPicture picture, Piece piece, Point from, Square to, double part) {
    picture.lift(new Spot.OnBoard(to));
    picture.piece(piece, from.towards(picture.centre(to), part), 1);
  }

  private static Spot slot(Side side, Piece piece) {
    String kind = piece.kind().startsWith("+") ? piece.kind().substring(1) : piece.kind();
    return new Spot.InHand(side, new Held(kind, piece.owner() == Owner.NEUTRAL));
  }

  private static double eased(double part) {
    double clamped = Math.clamp(part, 0, 1);
    return clamped * clamped * (3 - 2 * clamped);
  }
}
