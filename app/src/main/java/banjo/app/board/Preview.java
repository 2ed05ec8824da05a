package banjo.app.board;

import banjo.api.scene.Scene;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/// A still picture of a scene that fills its room. It is drawn off the event thread.
public final class Preview extends JPanel {
  private final Supplier<Palette> palette;
  private final Renderer renderer = new Renderer();
  private final Apprentice apprentice = new Apprentice();
  private Scene scene = LiveBoard.EMPTY;
  private @Nullable Order drawn;
  private @Nullable BufferedImage picture;

  private record Order(Scene scene, Palette palette, int width, int height) {
    BufferedImage draw(Renderer renderer) {
      return renderer.picture(scene, palette, width, height);
    }
  }

  /// An empty preview, in whatever palette is current.
  public Preview(Supplier<Palette> palette) {
    this.palette = palette;
    setOpaque(false);
  }

  /// Shows another scene.
  public void show(Scene other) {
    scene = other;
    getAccessibleContext().setAccessibleDescription(other.description());
    repaint();
  }

  /// Whether the picture of a scene is in view.
  public boolean ready() {
    return drawn != null && drawn.scene.equals(scene);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (scene.equals(LiveBoard.EMPTY)) {
      return;
    }
    try (var pixels = DevicePixels.of(graphics, 0, 0, getWidth(), getHeight())) {
      var order = new Order(scene, palette.get(), pixels.width(), pixels.height());
      if (isPaintingForPrint()) {
        pixels.graphics().drawImage(order.draw(new Renderer()), 0, 0, null);
        return;
      }
      if (!order.equals(drawn)) {
        apprentice.draw(() -> draw(order), this::repaint);
      }
      if (picture != null) {
        pixels.graphics().drawImage(picture, 0, 0, order.width, order.height, null);
      }
    }
  }

  private Runnable draw(Order order) {
    BufferedImage image = order.draw(renderer);
    return () -> {
      drawn = order;
      picture = image;
    };
  }
}
