package banjo.app.board;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;

/// Geometry that stones, pieces and marks share.
final class Outlines {
  private static final int SHADOW_LAYERS = 9;

  private Outlines() {}

  static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  static Path2D line(List<Point2D> points) {
    var path = new Path2D.Double();
    for (Point2D point : points) {
      if (path.getCurrentPoint() == null) {
        path.moveTo(point.getX(), point.getY());
      } else {
        path.lineTo(point.getX(), point.getY());
      }
    }
    return path;
  }

  static Shape polygon(List<Point2D> corners) {
    Path2D path = line(corners);
    path.closePath();
    return path;
  }

  static Shape within(Shape shape, Shape limit) {
    var area = new Area(shape);
    area.intersect(new Area(limit));
    return area;
  }

  /// An outline around the origin, scaled and then moved.
  static Shape placed(Shape outline, double scale, double dx, double dy) {
    return new AffineTransform(scale, 0, 0, scale, dx, dy).createTransformedShape(outline);
  }

  /// The soft shadow of an outline around the origin, lit from the top left.
  static void shadow(Canvas canvas, Shape outline, double drop, double spread) {
    Color layer = Palette.translucent(0x1E0F00, 0.062);
    for (int i = 0; i < SHADOW_LAYERS; i++) {
      double scale = 1 + spread * (2.0 * i / (SHADOW_LAYERS - 1) - 1);
      canvas.fill(placed(outline, scale, drop * 0.5, drop), layer);
    }
  }

  /// Shades the band between a polygon and a smaller copy, each facet by how it faces the light.
  static void bevel(Canvas canvas, List<Point2D> corners, double inner) {
    for (int i = 0; i < corners.size(); i++) {
      Point2D a = corners.get(i);
      Point2D b = corners.get((i + 1) % corners.size());
      double lit = (0.85 * (b.getX() - a.getX()) - 0.5 * (b.getY() - a.getY())) / a.distance(b);
      canvas.fill(
          polygon(List.of(a, b, scaled(b, inner), scaled(a, inner))),
          lit > 0
              ? Palette.translucent(0xFFFFFF, 0.7 * lit)
              : Palette.translucent(0x6B3F0C, -0.38 * lit));
    }
  }

  private static Point2D scaled(Point2D point, double scale) {
    return new Point2D.Double(point.getX() * scale, point.getY() * scale);
  }
}
