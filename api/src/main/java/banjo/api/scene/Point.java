package banjo.api.scene;

/// A place in board coordinates: x runs to the right and y down, in units of the plugin's choice.
public record Point(double x, double y) {
  /// The place (0, 0).
  public static final Point ORIGIN = new Point(0, 0);

  /// This place, moved.
  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  /// The place at `fraction` of the way from here to `other`.
  public Point towards(Point other, double fraction) {
    return plus((other.x - x) * fraction, (other.y - y) * fraction);
  }

  /// The straight-line distance to `other`.
  public double distance(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }
}
