package banjo.app.board;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.TextLayout;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;

/// A canvas of pixels, on which figures are sprites.
final class RasterCanvas implements Canvas {
  private final Graphics2D graphics;
  private final Sprites sprites;

  /// A canvas on graphics whose unit is one pixel of the device.
  RasterCanvas(Graphics2D graphics, Sprites sprites) {
    this.graphics = graphics;
    this.sprites = sprites;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  @Override
  public void fill(Shape outline, Paint paint) {
    graphics.setPaint(paint);
    graphics.fill(outline);
  }

  @Override
  public void fill(Shape outline, BufferedImage image) {
    Canvas.fill(graphics, outline, image);
  }

  @Override
  public void stamp(Figure figure, Point2D at, double opacity) {
    Rectangle extent = figure.extent();
    int x = (int) Math.round(at.getX());
    int y = (int) Math.round(at.getY());
    if (!isInView(y + extent.y, extent.height)) {
      return;
    }
    Composite before = graphics.getComposite();
    graphics.setComposite(AlphaComposite.SrcOver.derive((float) Math.clamp(opacity, 0, 1)));
    if (Sprites.fits(extent)) {
      graphics.drawImage(sprites.of(figure), x + extent.x, y + extent.y, null);
    } else {
      graphics.translate(x, y);
      figure.draw(this);
      graphics.translate(-x, -y);
    }
    graphics.setComposite(before);
  }

  /// A window is painted in strips, most of which miss most of the board.
  private boolean isInView(double top, double height) {
    Rectangle clip = graphics.getClipBounds();
    return clip == null || (top <= clip.getMaxY() && top + height >= clip.getMinY());
  }

  @Override
  public void stroke(Shape line, Stroke stroke, Color colour) {
    graphics.setColor(colour);
    graphics.setStroke(stroke);
    graphics.draw(line);
  }

  @Override
  public void text(TextLayout text, double x, double y, Color colour) {
    if (isInView(y - 2 * text.getAscent(), 4 * text.getAscent())) {
      graphics.setColor(colour);
      text.draw(graphics, (float) x, (float) Math.rint(y));
    }
  }
}
