package banjo.alkkagi.opponent;

import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.api.alkkagi.Side;
import java.util.Optional;
import java.util.Random;

/// The coach's better flick.
///
/// @param before the game in which to play it
/// @param after what it leads to
public record Advice(Game before, Aim aim, Game after) {
  /// A flick must promise this many stones more to be worth showing.
  private static final double CLEARLY_BETTER = 0.35;

  /// A flick that is clearly better than the one which led to this game, if there is one.
  public static Optional<Advice> on(Game played) {
    Game before = played.previous().orElseThrow();
    Search.Option best = new Search(before, Level.HARD, new Random(0)).best();
    Game after = before.play(best.aim().shot(before.board()));
    double promised = Math.min(best.worth(), Appraisal.of(after, before.turn()));
    return promised > Appraisal.of(played, before.turn()) + CLEARLY_BETTER
        ? Optional.of(new Advice(before, best.aim(), after))
        : Optional.empty();
  }

  /// How many stones a side loses by it.
  public int lost(Side side) {
    return before.standing(side).size() - after.standing(side).size();
  }
}
