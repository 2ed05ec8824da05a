package banjo.app.board;

import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/// The writing on a piece, as an outline.
final class Face {
  private static final double EM = 100;

  /// How far the middle of a full-width character stands above the baseline.
  private static final double MIDDLE = 38;

  private Face() {}

  /// The writing around the origin, in a square of the given side. Two kanji are stacked, as on a
  /// real piece; anything else is one line.
  static Shape of(String face, double side) {
    var outline = new Path2D.Double();
    int[] characters = face.codePoints().toArray();
    if (characters.length == 2 && face.codePoints().allMatch(Face::isJapanese)) {
      outline.append(line(Character.toString(characters[0]), 0.8, 0.58, -29), false);
      outline.append(line(Character.toString(characters[1]), 0.9, 0.58, 27), false);
    } else if (!face.isBlank()) {
      double scale = characters.length > 1 ? 0.8 : 1;
      outline.append(line(face, scale, scale, 0), false);
    }
    return Outlines.placed(outline, side / EM, 0, 0);
  }

  private static boolean isJapanese(int character) {
    return Character.isIdeographic(character) || (character >= 'ぁ' && character <= 'ヿ');
  }

  private static Shape line(String text, double width, double height, double y) {
    Shape glyphs = new TextLayout(text, Fonts.forFace(text, EM), Lettering.EXACT).getOutline(null);
    Rectangle2D bounds = glyphs.getBounds2D();
    var place = AffineTransform.getTranslateInstance(0, y);
    place.scale(Math.min(width, EM / bounds.getWidth()), height);
    place.translate(-bounds.getCenterX(), MIDDLE);
    return place.createTransformedShape(glyphs);
  }
}
