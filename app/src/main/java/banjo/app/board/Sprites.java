package banjo.app.board;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/// Pictures of the figures that were drawn last.
final class Sprites {
  /// Room for a board that fills a 4K screen, and its pieces.
  private static final long MAX_PIXELS = 9_000_000;

  private final SequencedMap<Figure, BufferedImage> images = new LinkedHashMap<>(64, 0.75f, true);
  private long pixels;

  static boolean fits(Rectangle extent) {
    return !extent.isEmpty() && (long) extent.width * extent.height <= MAX_PIXELS;
  }

  boolean has(Figure figure) {
    return images.containsKey(figure);
  }

  BufferedImage of(Figure figure) {
    BufferedImage image = images.get(figure);
    if (image == null) {
      image = draw(figure);
      keep(figure, image);
    }
    return image;
  }

  void keep(Figure figure, BufferedImage image) {
    BufferedImage old = images.remove(figure);
    pixels += size(image) - (old == null ? 0 : size(old));
    while (pixels > MAX_PIXELS && !images.isEmpty()) {
      pixels -= size(images.pollFirstEntry().getValue());
    }
    images.put(figure, image);
  }

  /// Draws a figure, and keeps only the figures that it is made of.
  BufferedImage draw(Figure figure) {
    Rectangle extent = figure.extent();
    var image = new BufferedImage(extent.width, extent.height, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D graphics = image.createGraphics();
    graphics.translate(-extent.x, -extent.y);
    figure.draw(new RasterCanvas(graphics, this));
    graphics.dispose();
    return image;
  }

  private static long size(BufferedImage image) {
    return (long) image.getWidth() * image.getHeight();
  }
}
