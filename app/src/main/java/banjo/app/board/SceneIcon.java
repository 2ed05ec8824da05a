package banjo.app.board;

import banjo.api.scene.Scene;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/// A small picture of a scene that follows the theme, the zoom and the screen's scale.
public final class SceneIcon implements Icon {
  private final Scene scene;
  private final int width;
  private final int height;
  private final Renderer renderer;
  private final Supplier<Palette> palette;
  private SoftReference<@Nullable Drawn> kept = new SoftReference<>(null);

  private record Drawn(Palette palette, BufferedImage image) {}

  /// An icon of the given size before zoom. Icons that share a renderer share its sprites.
  public SceneIcon(
      Scene scene, int width, int height, Renderer renderer, Supplier<Palette> palette) {
    this.scene = scene;
    this.width = width;
    this.height = height;
    this.renderer = renderer;
    this.palette = palette;
  }

  @Override
  public void paintIcon(@Nullable Component component, Graphics graphics, int x, int y) {
    try (var pixels = DevicePixels.of(graphics, x, y, getIconWidth(), getIconHeight())) {
      Drawn drawn = kept.get();
      Palette now = palette.get();
      if (drawn == null || drawn.palette != now || drawn.image.getWidth() != pixels.width()) {
        drawn = new Drawn(now, renderer.picture(scene, now, pixels.width(), pixels.height()));
        kept = new SoftReference<>(drawn);
      }
      pixels.graphics().drawImage(drawn.image, 0, 0, null);
    }
  }

  @Override
  public int getIconWidth() {
    return UIScale.scale(width);
  }

  @Override
  public int getIconHeight() {
    return UIScale.scale(height);
  }
}
