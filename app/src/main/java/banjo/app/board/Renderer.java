package banjo.app.board;

import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Draws scenes in pixels, keeping the backdrop and the sprites from one frame to the next. One
/// thread at a time may use it.
public final class Renderer {
  private final Sprites sprites = new Sprites();
  private @Nullable Backdrop drawn;
  private BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

  private record Backdrop(List<Shape> shapes, Viewport view, Palette palette, Rectangle room) {}

  /// Draws one frame over the whole of `width` by `height` pixels.
  public void frame(Graphics2D graphics, Scene scene, Palette palette, int width, int height) {
    var room = new Rectangle(width, height);
    Viewport view = Viewport.fit(scene.bounds(), room);
    var backdrop = new Backdrop(scene.backdrop(), view, palette, room);
    if (!backdrop.equals(drawn)) {
      draw(backdrop);
    }
    int dx = (int) Math.round(scene.shake().x() * view.scale());
    int dy = (int) Math.round(scene.shake().y() * view.scale());
    if (dx != 0 || dy != 0) {
      graphics.setColor(palette.background());
      graphics.fillRect(dx > 0 ? 0 : width + dx, 0, Math.abs(dx), height);
      graphics.fillRect(0, dy > 0 ? 0 : height + dy, width, Math.abs(dy));
    }
    graphics.drawImage(picture, dx, dy, null);
    var shaken = new Viewport(view.scale(), view.x() + dx, view.y() + dy);
    new Painter(new RasterCanvas(graphics, sprites), palette, shaken).draw(scene.shapes());
  }

  /// A picture of a scene, with nothing behind it.
  public BufferedImage picture(Scene scene, Palette palette, int width, int height) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D graphics = image.createGraphics();
    Painter.draw(scene, new RasterCanvas(graphics, sprites), palette, new Rectangle(width, height));
    graphics.dispose();
    return image;
  }

  private void draw(Backdrop backdrop) {
    Rectangle room = backdrop.room();
    if (picture.getWidth() != room.width || picture.getHeight() != room.height) {
      picture = new BufferedImage(room.width, room.height, BufferedImage.TYPE_INT_RGB);
    }
    Graphics2D graphics = picture.createGraphics();
    graphics.setColor(backdrop.palette().background());
    graphics.fill(room);
    new Painter(new RasterCanvas(graphics, sprites), backdrop.palette(), backdrop.view())
        .draw(backdrop.shapes());
    graphics.dispose();
    drawn = backdrop;
  }
}
