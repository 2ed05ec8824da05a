package banjo.alkkagi.art;

import banjo.api.alkkagi.Board;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Shape;
import java.util.List;

/// A word that pops up over the board when one flick knocks off several stones.
public final class Cheer {
  /// How long it lasts.
  public static final double SECONDS = 1.1;

  private static final double POP_SECONDS = 0.18;
  private static final double FADE_SECONDS = 0.25;

  private Cheer() {}

  /// The word after so many seconds.
  ///
  /// @param calm whether it keeps still
  public static List<Shape> shapes(Board board, String word, double seconds, boolean calm) {
    if (seconds >= SECONDS) {
      return List.of();
    }
    double grown = calm ? 1 : FlickArt.eased(Math.min(1, seconds / POP_SECONDS));
    double opacity = Math.min(1, (SECONDS - seconds) / FADE_SECONDS);
    return List.of(
        new Shape.Label(
            BoardArt.area(board).centre(),
            word,
            (0.7 + 0.8 * grown) * BoardArt.unit(board),
            Hue.BLACK.ink(opacity),
            Shape.Label.Align.CENTRE,
            true,
            Hue.ACCENT.ink(0.92 * opacity)));
  }
}
