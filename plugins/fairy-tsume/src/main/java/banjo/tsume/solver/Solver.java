package banjo.tsume.solver;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.solver.help.HelpSolver;
import banjo.tsume.solver.help.RetroSolver;
import banjo.tsume.solver.resist.ResistedSolver;

/// Solves the stipulation of a game from its present position.
public final class Solver {
  private Solver() {}

  /// Searches on the calling thread and on as many more as the limits allow. To ask about a
  /// position in mid-play, give it the plies that are left through [Game#asking].
  public static Result solve(Game game, Limits limits, Progress progress) throws Refusal {
    if (game.stipulation().retract() > 0) {
      return new RetroSolver(game, new Budget(limits, progress)).solve();
    }
    if (game.stipulation().goal().isHelp()) {
      return new HelpSolver(game, new Budget(limits, progress)).solve();
    }
    return new ResistedSolver(game, new Budget(limits, progress), limits.threads()).solve();
  }
}
