package banjo.tsume.solver;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;

/// Solves the stipulation of a game from its present position.
public final class Solver {
  private Solver() {}

  /// Searches on the calling thread and on as many more as the limits allow. To ask about a
  /// position in mid-play, give it the plies that are left through [Game#asking].
  public static Result solve(Game game, Limits limits, Progress progress) throws Refusal {
    throw new UnsupportedOperationException();
  }
}
