package banjo.tsume.view.board;

import java.util.Locale;

/// How a diagram is drawn.
///
/// @param flipped whether the defender sits at the bottom
public record Look(Form form, Faces faces, boolean flipped, boolean coordinates, Locale locale) {
  /// How much is drawn around the board.
  public enum Form {
    /// With piece stands.
    FULL,
    /// With the hands as lines of text, as problems are printed.
    COMPACT,
    /// The board alone.
    THUMBNAIL,
    /// Only the part of the board where something stands.
    CLOSE_UP
  }

  /// What is written on the pieces.
  public enum Faces {
    KANJI,
    LETTERS,
    MOVES
  }

  public static Look standard(Locale locale) {
    return new Look(Form.FULL, Faces.KANJI, false, true, locale);
  }

  public Look withForm(Form form) {
    return new Look(form, faces, flipped, coordinates, locale);
  }

  public Look withFaces(Faces faces) {
    return new Look(form, faces, flipped, coordinates, locale);
  }

  public Look withFlipped(boolean flipped) {
    return new Look(form, faces, flipped, coordinates, locale);
  }

  public Look withCoordinates(boolean coordinates) {
    return new Look(form, faces, flipped, coordinates, locale);
  }

  boolean isSmall() {
    return form == Form.THUMBNAIL || form == Form.CLOSE_UP;
  }
}
