package banjo.app.board;

import banjo.api.scene.Area;
import banjo.api.scene.Point;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/// Where board coordinates fall on a canvas.
///
/// @param scale pixels to a board unit
/// @param x where the board's origin lies, from the left
/// @param y where the board's origin lies, from the top
public record Viewport(double scale, double x, double y) {
  /// The largest view of `bounds` that is centred in `room`.
  public static Viewport fit(Area bounds, Rectangle2D room) {
    double scale = Math.min(room.getWidth() / bounds.width(), room.getHeight() / bounds.height());
    Point centre = bounds.centre();
    return new Viewport(
        scale, room.getCenterX() - centre.x() * scale, room.getCenterY() - centre.y() * scale);
  }

  /// The pixel of a place on the board.
  public Point2D toCanvas(Point point) {
    return new Point2D.Double(x + point.x() * scale, y + point.y() * scale);
  }

  Rectangle2D toCanvas(Area area) {
    return new Rectangle2D.Double(
        x + area.x() * scale, y + area.y() * scale, area.width() * scale, area.height() * scale);
  }

  /// An area with its edges on whole pixels, so that neighbours meet without a seam.
  Rectangle2D snapped(Area area) {
    Rectangle2D exact = toCanvas(area);
    var whole = new Rectangle2D.Double();
    whole.setFrameFromDiagonal(
        Math.rint(exact.getMinX()),
        Math.rint(exact.getMinY()),
        Math.rint(exact.getMaxX()),
        Math.rint(exact.getMaxY()));
    return whole;
  }

  Point toBoard(Point2D pixel) {
    return new Point((pixel.getX() - x) / scale, (pixel.getY() - y) / scale);
  }
}
