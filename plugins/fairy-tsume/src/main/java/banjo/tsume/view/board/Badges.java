package banjo.tsume.view.board;

import banjo.api.scene.Ink;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;

/// A few characters on a coloured plate.
public final class Badges {
  private Badges() {}

  public static Shape of(Point at, String text, double size, Ink plate) {
    boolean pale =
        plate.hue() == Hue.ACCENT || plate.hue() == Hue.YELLOW || plate.hue() == Hue.WHITE;
    Ink ink = (pale ? Hue.BLACK : Hue.WHITE).ink(plate.opacity());
    return new Shape.Label(at, text, size, ink, Shape.Label.Align.CENTRE, true, plate);
  }
}
