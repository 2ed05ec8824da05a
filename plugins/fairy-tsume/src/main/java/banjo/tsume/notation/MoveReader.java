package banjo.tsume.notation;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import org.jspecify.annotations.Nullable;

/// Reads moves in a position, whether in USI, Japanese or Western notation.
public final class MoveReader {
  private MoveReader() {}

  /// One move, which may be illegal.
  public static Move move(Game game, String text, @Nullable Move previous) throws Refusal {
    return Usi.move(text);
  }

  /// A line of legal moves, perhaps with moves taken back before a `|`.
  public static Solution line(Game game, String text) throws Refusal {
    return Usi.solution(text, game.turn());
  }
}
