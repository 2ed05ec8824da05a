package banjo.app.board;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Point2D;

/// A shogi piece, centred on the origin.
record Koma(double size, double angle, String face, Color ink, boolean dimmed, Palette palette)
    implements Figure {
  @Override
  public Rectangle extent() {
    return blank().extent();
  }

  @Override
  public void draw(Canvas canvas) {
    switch (palette) {
      case PRINT -> {
        // Printed problems show the character alone.
        canvas.fill(writing(0.8, 0), dimmed ? Color.GRAY : ink);
      }
      case CONTRAST -> {
        Shape outline = blank().outline();
        canvas.fill(outline, dimmed ? new Color(0xB4B4B4) : Color.WHITE);
        canvas.stroke(outline, blank().edge(0.035), Color.BLACK);
        canvas.fill(writing(0.62, 0.045), ink);
      }
      case LIGHT, DARK -> {
        canvas.stamp(blank(), new Point2D.Double(), 1);
        Shape writing = writing(0.6, 0.045);
        canvas.fill(
            Outlines.placed(writing, 1, size * 0.006, size * 0.012),
            Palette.translucent(0xFFFFFF, 0.55));
        canvas.fill(writing, dimmed ? Palette.translucent(ink.getRGB(), 0.78) : ink);
      }
    }
  }

  private Shape writing(double side, double drop) {
    return blank()
        .placement()
        .createTransformedShape(Outlines.placed(Face.of(face, side), 1, 0, drop));
  }

  private Blank blank() {
    return new Blank(size, angle, dimmed);
  }
}
