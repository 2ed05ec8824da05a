package banjo.app.board;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Path2D;

/// A rectangle of slanting lines, with its top left corner at the origin.
record Hatching(int width, int height, Color colour) implements Figure {
  @Override
  public Rectangle extent() {
    return new Rectangle(width, height);
  }

  @Override
  public void draw(Canvas canvas) {
    double gap = Math.clamp(Math.min(width, height) / 4.0, 4, 40);
    var lines = new Path2D.Double();
    for (double x = 0; x < width + height + gap; x += gap) {
      lines.moveTo(x, 0);
      lines.lineTo(x - height, height);
    }
    var stroke = new BasicStroke((float) (gap * 0.2));
    canvas.fill(Outlines.within(stroke.createStrokedShape(lines), extent()), colour);
  }
}
