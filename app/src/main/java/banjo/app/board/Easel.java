package banjo.app.board;

import banjo.api.scene.Area;
import banjo.api.scene.Scene;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/// Draws a panel's frames. A board takes too long to draw at a new scale or in a new palette, so
/// that is done off the event thread while the last frame stays in view.
final class Easel {
  private final Runnable repaint;
  private final Apprentice apprentice = new Apprentice();
  private Renderer renderer = new Renderer();
  private @Nullable Frame last;

  /// What decides the size and the colours of every sprite.
  private record Setting(Area bounds, Palette palette, int width, int height) {}

  private record Frame(Scene scene, Setting setting) {
    void draw(Renderer renderer, Graphics2D graphics) {
      renderer.frame(graphics, scene, setting.palette, setting.width, setting.height);
    }
  }

  Easel(Runnable repaint) {
    this.repaint = repaint;
  }

  /// Draws a frame.
  ///
  /// @param atOnce whether it must be this frame, however long that takes
  void draw(DevicePixels pixels, Scene scene, Palette palette, boolean atOnce) {
    var setting = new Setting(scene.bounds(), palette, pixels.width(), pixels.height());
    var frame = new Frame(scene, setting);
    if (!atOnce && !isSetFor(setting)) {
      apprentice.draw(() -> prepare(frame), repaint);
    }
    if (atOnce || isSetFor(setting)) {
      last = frame;
      frame.draw(renderer, pixels.graphics());
    } else {
      drawLast(pixels, palette);
    }
  }

  /// Drops the last frame, which is not to stand in for the next.
  void clear() {
    if (last != null) {
      last = new Frame(LiveBoard.EMPTY, last.setting);
    }
  }

  private boolean isSetFor(Setting setting) {
    return last != null && last.setting.equals(setting);
  }

  private Runnable prepare(Frame frame) {
    var next = new Renderer();
    frame.draw(next, new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics());
    return () -> {
      renderer = next;
      last = frame;
    };
  }

  private void drawLast(DevicePixels pixels, Palette palette) {
    Graphics2D graphics = pixels.graphics();
    var room = new Rectangle(pixels.width(), pixels.height());
    graphics.setColor(palette.background());
    graphics.fill(room);
    if (last != null && !last.scene.equals(LiveBoard.EMPTY)) {
      Viewport view = Viewport.fit(new Area(0, 0, last.setting.width, last.setting.height), room);
      graphics.translate(view.x(), view.y());
      graphics.scale(view.scale(), view.scale());
      last.draw(renderer, graphics);
    }
  }
}
