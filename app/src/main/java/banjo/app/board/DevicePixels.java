package banjo.app.board;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;

/// Part of a component, addressed in the screen's own pixels, so that sprites are never stretched.
record DevicePixels(Graphics2D graphics, int width, int height) implements AutoCloseable {
  static DevicePixels of(Graphics parent, int x, int y, int width, int height) {
    var graphics = (Graphics2D) parent.create();
    graphics.translate(x, y);
    AffineTransform scaled = graphics.getTransform();
    graphics.setTransform(
        AffineTransform.getTranslateInstance(
            Math.floor(scaled.getTranslateX()), Math.floor(scaled.getTranslateY())));
    return new DevicePixels(
        graphics, cover(width, scaled.getScaleX()), cover(height, scaled.getScaleY()));
  }

  private static int cover(int length, double scale) {
    int spare = scale == Math.rint(scale) ? 0 : 1;
    return Math.max(1, (int) Math.ceil(length * scale) + spare);
  }

  @Override
  public void close() {
    graphics.dispose();
  }
}
