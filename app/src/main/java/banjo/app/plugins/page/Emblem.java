package banjo.app.plugins.page;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Locale;
import javax.swing.Icon;

/// A plugin's picture: its initial on a shogi piece, on a colour that follows from its id.
record Emblem(String id, String name, boolean lit) implements Icon {
  private static final int SIZE = 52;

  @Override
  public int getIconWidth() {
    return UIScale.scale(SIZE);
  }

  @Override
  public int getIconHeight() {
    return getIconWidth();
  }

  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    var g = (Graphics2D) graphics.create();
    FlatUIUtils.setRenderingHints(g);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.translate(x, y);
    UIScale.scaleGraphics(g);
    float hue = Math.floorMod(id.hashCode(), 360) / 360f;
    g.setColor(Color.getHSBColor(hue, lit ? 0.48f : 0, lit ? 0.56f : 0.55f));
    g.fill(new RoundRectangle2D.Float(0, 0, SIZE, SIZE, 14, 14));
    g.setColor(new Color(lit ? 0xF6E3B4 : 0xE4E4E4));
    g.fill(piece());
    g.setColor(new Color(0x2B2118));
    Font font = component.getFont().deriveFont(Font.BOLD, 18f);
    var initial = font.createGlyphVector(g.getFontRenderContext(), initial());
    Rectangle2D box = initial.getVisualBounds();
    g.fill(initial.getOutline((float) (26 - box.getCenterX()), (float) (28.5 - box.getCenterY())));
    g.dispose();
  }

  private String initial() {
    String shown = name.isBlank() ? "?" : name.strip();
    return Character.toString(shown.codePointAt(0)).toUpperCase(Locale.ROOT);
  }

  private static Path2D piece() {
    var piece = new Path2D.Float();
    piece.moveTo(26, 8);
    piece.lineTo(37.5, 13.5);
    piece.lineTo(41.5, 43);
    piece.lineTo(10.5, 43);
    piece.lineTo(14.5, 13.5);
    piece.closePath();
    return piece;
  }
}
