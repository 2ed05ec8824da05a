package banjo.tsume.view.board;

import java.util.Locale;

/// How a diagram is drawn.
///
/// @param flipped whether the defender sits at the bottom
/// @param players whether the sides are named as the players of a game
public record Look(
    Form form, Faces faces, boolean flipped, boolean coordinates, boolean players, Locale locale) {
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
    return new Look(Form.FULL, Faces.KANJI, false, true, false, locale);
  }

  public Look withForm(Form form) {
    return new Look(form, faces, flipped, coordinates, players, locale);
  }

  public Look withFaces(Faces faces) {
    return new Look(form, faces, flipped, coordinates, players, locale);
  }

  public Look withFlipped(boolean flipped) {
    return new Look(form, faces, flipped, coordinates, players, locale);
  }

  public Look withCoordinates(boolean coordinates) {
    return new Look(form, faces, flipped, coordinates, players, locale);
  }

  public Look withPlayers(boolean players) {
    return new Look(form, faces, flipped, coordinates, players, locale);
  }

  boolean isSmall() {
    return form == Form.THUMBNAIL || form == Form.CLOSE_UP;
  }
}
