package banjo.app.board;

import java.awt.Color;
import java.awt.geom.Rectangle2D;

/// The widths, in pixels, over which a board fades out at its sides.
record Fade(double left, double right) {
  private static final int STRIPE = 4;

  boolean none() {
    return left <= 0 && right <= 0;
  }

  double opacity(Rectangle2D whole, double x) {
    double fromLeft = left > 0 ? (x - whole.getMinX()) / left : 1;
    double fromRight = right > 0 ? (whole.getMaxX() - x) / right : 1;
    return Math.clamp(Math.min(fromLeft, fromRight), 0, 1);
  }

  /// Fills a rectangle as wide as the board. PDF has no simple gradient of opacity, hence stripes.
  void fill(Canvas canvas, Rectangle2D whole, Color colour) {
    double x = whole.getMinX();
    while (x < whole.getMaxX()) {
      double opacity = opacity(whole, x + STRIPE / 2.0);
      double next = opacity < 1 ? x + STRIPE : Math.max(x + 1, Math.rint(whole.getMaxX() - right));
      double end = Math.min(next, whole.getMaxX());
      canvas.fill(
          new Rectangle2D.Double(x, whole.getY(), end - x, whole.getHeight()),
          Palette.translucent(colour.getRGB(), opacity * colour.getAlpha() / 255));
      x = end;
    }
  }
}
