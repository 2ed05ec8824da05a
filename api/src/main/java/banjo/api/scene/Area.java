package banjo.api.scene;

/// A rectangle in board coordinates, given by its top left corner and its size.
public record Area(double x, double y, double width, double height) {
  /// The middle.
  public Point centre() {
    return new Point(x + width / 2, y + height / 2);
  }

  /// Whether the point lies inside; the right and bottom edges do not count.
  public boolean contains(Point point) {
    return point.x() >= x && point.x() < x + width && point.y() >= y && point.y() < y + height;
  }

  /// This rectangle with `margin` added on every side.
  public Area grown(double margin) {
    return new Area(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }
}
