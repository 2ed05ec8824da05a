package banjo.app.board;

import banjo.api.scene.Ink;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.util.function.Supplier;
import javax.swing.JPanel;

/// Plain text, centred and as large as its room allows.
public final class Caption extends JPanel {
  private final Supplier<Palette> palette;
  private final double lines;
  private String text = "";

  /// A caption whose letters are at most as large as would fill its height in so many lines.
  public Caption(Supplier<Palette> palette, double lines) {
    this.palette = palette;
    this.lines = lines;
    setOpaque(false);
  }

  /// The text in view.
  public String text() {
    return text;
  }

  /// Shows other text.
  public void show(String other) {
    if (!text.equals(other)) {
      text = other;
      getAccessibleContext().setAccessibleName(other);
      repaint();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    try (var pixels = DevicePixels.of(graphics, 0, 0, getWidth(), getHeight())) {
      var room = new Rectangle2D.Double(0, 0, pixels.width(), pixels.height());
      var canvas = new RasterCanvas(pixels.graphics(), new Sprites());
      Lettering.Block.fitted(text, pixels.height() / lines / 1.4, true, room)
          .draw(canvas, room, 0.5, palette.get().colour(Ink.Hue.TEXT.ink()));
    }
  }
}
