package banjo.app.board;

import banjo.api.scene.Scene;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;
import javax.swing.CellRendererPane;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/// Small pictures of scenes that follow the theme, the zoom and the screen's scale. They are drawn
/// off the event thread.
public final class Thumbnails {
  private final Supplier<Palette> palette;
  private final Sprites sprites = new Sprites();
  private final Apprentice apprentice = new Apprentice();

  /// What the pictures are made of. Only the apprentice uses them.
  private final Sprites parts = new Sprites();

  /// Thumbnails in whatever palette is current.
  public Thumbnails(Supplier<Palette> palette) {
    this.palette = palette;
  }

  /// An icon of the given size before zoom.
  public Icon of(Scene scene, int width, int height) {
    return new Icon() {
      @Override
      public void paintIcon(@Nullable Component component, Graphics graphics, int x, int y) {
        try (var pixels = DevicePixels.of(graphics, x, y, getIconWidth(), getIconHeight())) {
          var picture =
              new Picture(scene, palette.get(), new Rectangle(pixels.width(), pixels.height()));
          Component host = component == null ? null : host(component);
          if (!(host instanceof JComponent shown)
              || !shown.isShowing()
              || shown.isPaintingForPrint()
              || prepare(picture, shown)) {
            pixels.graphics().drawImage(sprites.of(picture), 0, 0, null);
          }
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
    };
  }

  /// Has a picture drawn if it is new, and says whether it is ready.
  private boolean prepare(Picture picture, Component host) {
    if (!sprites.has(picture)) {
      apprentice.draw(
          () -> {
            BufferedImage image = parts.draw(picture);
            return () -> sprites.keep(picture, image);
          },
          host::repaint);
    }
    return sprites.has(picture);
  }

  /// A list's cell cannot be repainted by itself.
  private static Component host(Component component) {
    Component cells = SwingUtilities.getAncestorOfClass(CellRendererPane.class, component);
    return cells == null ? component : cells.getParent();
  }

  private record Picture(Scene scene, Palette palette, Rectangle extent) implements Figure {
    @Override
    public void draw(Canvas canvas) {
      Painter.draw(scene, canvas, palette, extent);
    }
  }
}
