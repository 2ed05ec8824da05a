package banjo.app.board;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.LinearGradientPaint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.SplittableRandom;

/// The wood of a shogi piece, with nothing written on it, centred on the origin.
record Blank(double size, double angle, boolean dimmed) implements Figure {
  @Override
  public Rectangle extent() {
    int reach = (int) (size * 0.74) + 2;
    return new Rectangle(-reach, -reach, 2 * reach, 2 * reach);
  }

  @Override
  public void draw(Canvas canvas) {
    Shape outline = outline();
    Outlines.shadow(canvas, outline, size * 0.05, 0.07);
    canvas.fill(
        Outlines.placed(outline, 1, size * 0.008, size * 0.028),
        new Color(dimmed ? 0x6F6E6B : 0xA0702E));
    Color[] tones =
        dimmed
            ? new Color[] {new Color(0xD2D2D0), new Color(0xA9A9A8)}
            : new Color[] {new Color(0xFFF3D2), new Color(0xF0D193)};
    float half = (float) size / 2;
    canvas.fill(
        outline,
        new LinearGradientPaint(-half / 2, -half, half / 2, half, new float[] {0, 1}, tones));
    var random = new SplittableRandom(7);
    for (double x = -0.38; x < 0.38; x += random.nextDouble(0.035, 0.085)) {
      var line = new Rectangle2D.Double(x, -0.5, random.nextDouble(0.008, 0.02), 1);
      canvas.fill(
          Outlines.within(placement().createTransformedShape(line), outline),
          Palette.translucent(dimmed ? 0x555555 : 0xB57A28, random.nextDouble(0.05, 0.15)));
    }
    Outlines.bevel(canvas, corners(), 0.92);
    canvas.stroke(outline, edge(0.012), Palette.translucent(dimmed ? 0x3A3A3A : 0x5C3A10, 0.8));
  }

  Shape outline() {
    return Outlines.polygon(corners());
  }

  BasicStroke edge(double width) {
    float pixels = (float) Math.max(0.8, size * width);
    return new BasicStroke(pixels, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  private List<Point2D> corners() {
    return List.of(
        corner(0, -0.455),
        corner(0.305, -0.335),
        corner(0.405, 0.43),
        corner(-0.405, 0.43),
        corner(-0.305, -0.335));
  }

  private Point2D corner(double x, double y) {
    return placement().transform(new Point2D.Double(x, y), null);
  }

  AffineTransform placement() {
    var placement = AffineTransform.getRotateInstance(Math.toRadians(angle));
    placement.scale(size, size);
    return placement;
  }
}
