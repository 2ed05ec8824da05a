package banjo.alkkagi.match;

import banjo.alkkagi.physics.Shot;
import banjo.api.alkkagi.Board;
import banjo.api.scene.Point;
import java.util.Optional;

/// A flick as a player means it. Everything is relative to the board, so that a pull gives the same
/// shot at every size of window, and a colour means the same on every board.
///
/// @param angle where the stone will go, in radians clockwise from straight up
/// @param power from 0 to 1
public record Aim(int stone, double angle, double power) {
  /// The pull that gives full power, as a share of the board's size.
  public static final double FULL_PULL = 0.14;

  /// A shorter pull than this share of the board's size fires nothing.
  public static final double SLACK = 0.0275;

  /// The power from which the gauge is yellow. Below it, a stone slides less than half the board.
  public static final double YELLOW = 0.4;

  /// The power from which the gauge is red. From it, a stone outruns the board's diagonal.
  public static final double RED = 0.75;

  /// How many times the board's size a stone slides at full power.
  private static final double FULL_REACH = 2.5;

  /// The share of full speed that the gentlest flick has.
  private static final double GENTLEST = 0.06;

  /// Keeps the power within its range.
  public Aim {
    power = Math.clamp(power, 0, 1);
  }

  /// The aim of a pull from a stone's centre to the pointer, unless that is too short.
  public static Optional<Aim> ofPull(Board board, int stone, Point centre, Point pointer) {
    double pull = StrictMath.hypot(centre.x() - pointer.x(), centre.y() - pointer.y());
    double power = (pull / board.size() - SLACK) / (FULL_PULL - SLACK);
    return power < 0
        ? Optional.empty()
        : Optional.of(new Aim(stone, bearing(pointer, centre), power));
  }

  /// The angle from one place to another.
  public static double bearing(Point from, Point to) {
    return StrictMath.atan2(to.x() - from.x(), from.y() - to.y());
  }

  /// The power that slides a stone so far over an empty board.
  public static double powerFor(Board board, double distance) {
    return (Math.sqrt(distance / (FULL_REACH * board.size())) - GENTLEST) / (1 - GENTLEST);
  }

  /// The place so far from `from` in the direction of this aim; behind it if negative.
  public Point ahead(Point from, double distance) {
    return from.plus(StrictMath.sin(angle) * distance, -StrictMath.cos(angle) * distance);
  }

  /// Where the pointer is in the pull that gives this aim.
  public Point pointer(Board board, Point centre) {
    return ahead(centre, -board.size() * (SLACK + power * (FULL_PULL - SLACK)));
  }

  /// This aim, turned clockwise and made stronger.
  public Aim adjusted(double turn, double more) {
    return new Aim(stone, angle + turn, power + more);
  }

  /// The velocity that it gives.
  public Shot shot(Board board) {
    double fullSpeed = Math.sqrt(2 * board.friction() * FULL_REACH * board.size());
    Point velocity = ahead(Point.ORIGIN, fullSpeed * (GENTLEST + (1 - GENTLEST) * power));
    return new Shot(stone, velocity.x(), velocity.y());
  }
}
