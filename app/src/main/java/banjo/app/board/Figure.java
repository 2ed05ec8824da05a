package banjo.app.board;

import java.awt.Rectangle;

/// A drawing that is costly and recurs. Equal figures look the same, so a canvas draws each once.
public interface Figure {
  /// The pixels that it may touch, around its origin.
  Rectangle extent();

  /// Draws it at the origin.
  void draw(Canvas canvas);
}
