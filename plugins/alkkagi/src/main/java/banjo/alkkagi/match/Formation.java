package banjo.alkkagi.match;

import banjo.api.scene.Point;
import java.util.List;
import java.util.stream.IntStream;

/// A ready-made way to stand one's stones.
public enum Formation {
  /// One row, in which every game starts.
  ROW,
  /// Two staggered rows.
  ZIGZAG,
  /// A point towards the opponent.
  WEDGE,
  /// The wings forward and the middle back.
  CRANE,
  /// A wide circle.
  RING,
  /// Shoulder to shoulder.
  WALL,
  /// The first stone at the back, behind arcs of the others.
  FORTRESS;

  /// Where Black's stones stand, from the middle outwards, as shares of the board's size.
  public List<Point> places(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> place(i, count))
        .map(point -> new Point(point.x() / 20, point.y() / 20))
        .toList();
  }

  /// A place on a board of 20 units.
  private Point place(int index, int count) {
    int rank = (index + count % 2) / 2;
    double column = (rank + (count % 2 == 0 ? 0.5 : 0)) * (index % 2 == 0 ? 1 : -1);
    double x = 10 + column * (count <= 5 ? 3 : Math.min(2, 18.0 / count));
    double outwards = Math.abs(column) / Math.max(1, (count - 1) / 2.0);
    double round = 2 * Math.PI * column / count;
    return switch (this) {
      case ROW -> new Point(x, 16);
      case ZIGZAG -> new Point(x, Math.floorMod((int) Math.floor(column), 2) == 0 ? 16 : 13);
      case WEDGE -> new Point(x, 13 + 4 * outwards);
      case CRANE -> new Point(x, 17 - 4 * outwards * outwards);
      case RING -> new Point(10 + 4.5 * StrictMath.sin(round), 14.5 + 2.5 * StrictMath.cos(round));
      case WALL -> new Point(10 + column * 1.05, 15);
      case FORTRESS -> index == 0 ? new Point(10, 17.5) : guard(index - 1);
    };
  }

  /// Six guards make the inner arc, and the rest the outer.
  private static Point guard(int index) {
    double radius = index < 6 ? 3.4 : 6;
    int rank = index % 6 / 2;
    double angle = (rank + 0.5) * 2.1 / radius * (index % 2 == 0 ? 1 : -1);
    return new Point(10 + radius * StrictMath.sin(angle), 17.5 - radius * StrictMath.cos(angle));
  }
}
