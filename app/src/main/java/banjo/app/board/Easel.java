package banjo.app.board;

import banjo.api.scene.Area;
import banjo.api.scene.Scene;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/// Draws a panel's frames. A large board takes too long to draw at a new scale or in a new palette,
/// so that is done off the event thread while the last frame stays in view.
final class Easel {
  /// Up to this many pixels, a board is drawn anew within about two frames.
  private static final long QUICK_PIXELS = 1_000_000;

  private final Runnable repaint;
  private Renderer renderer = new Renderer();
  private @Nullable Frame last;
  private boolean preparing;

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
    if (atOnce
        || (long) setting.width * setting.height <= QUICK_PIXELS
        || (last != null && last.setting.equals(setting))) {
      last = frame;
      frame.draw(renderer, pixels.graphics());
    } else {
      prepare(frame);
      drawLast(pixels, palette);
    }
  }

  private void prepare(Frame frame) {
    if (preparing) {
      return;
    }
    preparing = true;
    var next = new Renderer();
    var nowhere = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    var _ =
        CompletableFuture.runAsync(
                () -> frame.draw(next, nowhere.createGraphics()), Thread::startVirtualThread)
            // A scene that cannot be drawn fails again on the event thread, and is reported there.
            .whenCompleteAsync(
                (_, _) -> {
                  preparing = false;
                  renderer = next;
                  last = frame;
                  repaint.run();
                },
                SwingUtilities::invokeLater);
  }

  private void drawLast(DevicePixels pixels, Palette palette) {
    Graphics2D graphics = pixels.graphics();
    var room = new Rectangle(pixels.width(), pixels.height());
    graphics.setColor(palette.background());
    graphics.fill(room);
    if (last != null) {
      Viewport view = Viewport.fit(new Area(0, 0, last.setting.width, last.setting.height), room);
      graphics.translate(view.x(), view.y());
      graphics.scale(view.scale(), view.scale());
      last.draw(renderer, graphics);
    }
  }
}
