package banjo.app.board;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;

/// The few operations that every scene is drawn with, on a screen or in a file.
public interface Canvas {
  /// Fills an outline with a colour, or with a linear or radial gradient of opaque colours.
  void fill(Shape outline, Paint paint);

  /// Fills an outline with an image that is stretched to its bounds.
  void fill(Shape outline, BufferedImage image);

  /// Fills an outline with an image, for a canvas that draws with Java2D.
  static void fill(Graphics2D graphics, Shape outline, BufferedImage image) {
    Rectangle bounds = outline.getBounds();
    var clipped = (Graphics2D) graphics.create();
    clipped.clip(outline);
    clipped.drawImage(image, bounds.x, bounds.y, bounds.width, bounds.height, null);
    clipped.dispose();
  }

  /// Draws a figure with its origin at a place.
  void stamp(Figure figure, Point2D at, double opacity);

  /// Draws a line.
  default void stroke(Shape line, Stroke stroke, Color colour) {
    fill(stroke.createStrokedShape(line), colour);
  }

  /// Draws text from the left end of its baseline.
  default void text(TextLayout text, double x, double y, Color colour) {
    fill(text.getOutline(AffineTransform.getTranslateInstance(x, y)), colour);
  }
}
