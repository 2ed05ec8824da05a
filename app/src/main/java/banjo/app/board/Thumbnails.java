package banjo.app.board;

import banjo.api.scene.Scene;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.function.Supplier;
import javax.swing.CellRendererPane;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/// Small pictures of scenes that follow the theme, the zoom and the screen's scale. A page of new
/// ones is drawn a few at a time, so that the window keeps answering.
public final class Thumbnails {
  private static final long NANOS_PER_EVENT = 10_000_000;

  private final Supplier<Palette> palette;
  private final Sprites sprites = new Sprites();
  private long spent;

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
              || prepare(picture)) {
            pixels.graphics().drawImage(sprites.of(picture), 0, 0, null);
          } else {
            shown.repaint();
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

  /// Draws a picture if this event has time left, and says whether it is ready.
  private boolean prepare(Picture picture) {
    if (sprites.has(picture)) {
      return true;
    }
    if (spent > NANOS_PER_EVENT) {
      return false;
    }
    SwingUtilities.invokeLater(() -> spent = 0);
    long start = System.nanoTime();
    sprites.of(picture);
    spent += System.nanoTime() - start;
    return true;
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
