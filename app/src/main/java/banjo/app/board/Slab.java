package banjo.app.board;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/// A board or a piece stand, with its top left corner at the origin.
record Slab(int width, int height, boolean stand, Fade fade, Palette palette) implements Figure {
  private static final int SHADOW_LAYERS = 10;

  /// The longest side of the grain's picture; anything larger is stretched.
  private static final int MAX_GRAIN = 4096;

  @Override
  public Rectangle extent() {
    int margin = (int) (2 * depth()) + 3;
    return new Rectangle(-margin, -margin, width + 2 * margin, height + 2 * margin);
  }

  @Override
  public void draw(Canvas canvas) {
    if (palette == Palette.CONTRAST) {
      fade.fill(canvas, new Rectangle(width, height), new Color(stand ? 0xEBD59C : 0xFFEDB8));
    } else if (fade.none()) {
      drawWhole(canvas);
    } else {
      canvas.fill(new Rectangle(width, height), faded(grain()));
    }
  }

  private void drawWhole(Canvas canvas) {
    double depth = depth();
    Color shadow = Palette.translucent(0x140A00, palette == Palette.DARK ? 0.06 : 0.028);
    for (int layer = 1; layer <= SHADOW_LAYERS; layer++) {
      var stroke = new BasicStroke((float) (2.2 * depth * Math.pow(0.1 * layer, 1.5)));
      canvas.stroke(outline(0.2 * depth, 0.5 * depth), stroke, shadow);
    }
    canvas.fill(outline(0, 0.35 * depth), new Color(stand ? 0x5E3A18 : 0x9A6A2C));
    canvas.fill(outline(0, 0), grain());
    double edge = Math.max(1, depth / 9);
    var stroke = new BasicStroke((float) edge);
    canvas.stroke(outline(0, 0), new BasicStroke(1), new Color(stand ? 0x7A4E22 : 0xB9873F));
    canvas.stroke(outline(edge, 0), stroke, Palette.translucent(0xFFF3D0, 0.28));
  }

  private double depth() {
    return Math.max(width, height) * 0.015;
  }

  private Shape outline(double inset, double drop) {
    double corner = depth() * 0.9;
    return new RoundRectangle2D.Double(
        inset, inset + drop, width - 2 * inset, height - 2 * inset, corner, corner);
  }

  private BufferedImage grain() {
    double shrink = Math.min(1, (double) MAX_GRAIN / Math.max(width, height));
    int columns = (int) Math.ceil(width * shrink);
    int rows = (int) Math.ceil(height * shrink);
    return stand
        ? Grain.of(columns, rows, 0xC8935A, 0x8A5526)
        : Grain.of(columns, rows, 0xF1CD86, 0xC38A3E);
  }

  private BufferedImage faded(BufferedImage grain) {
    var image = new BufferedImage(grain.getWidth(), grain.getHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    Rectangle2D whole = new Rectangle(width, height);
    for (int x = 0; x < image.getWidth(); x++) {
      double opacity = fade.opacity(whole, (x + 0.5) * width / image.getWidth());
      graphics.setComposite(AlphaComposite.Src.derive((float) opacity));
      graphics.drawImage(
          grain, x, 0, x + 1, grain.getHeight(), x, 0, x + 1, grain.getHeight(), null);
    }
    graphics.dispose();
    return image;
  }
}
