package banjo.tsume.lessons;

import banjo.tsume.model.Square;

/// An arrow, or a circle if both squares are the same.
public record Mark(Square from, Square to, Colour colour) {
  /// The colours of a teacher's pens.
  public enum Colour {
    GREEN,
    RED,
    BLUE,
    YELLOW
  }

  public boolean isCircle() {
    return from.equals(to);
  }
}
