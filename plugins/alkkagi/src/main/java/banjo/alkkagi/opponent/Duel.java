package banjo.alkkagi.opponent;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rules;
import banjo.alkkagi.match.Score;
import banjo.api.alkkagi.Side;
import java.util.Random;
import java.util.stream.IntStream;

/// Games between two computer players, who take turns to start.
///
/// @param stones how many each side has
public record Duel(Level black, Level white, Rules rules, int stones) {
  /// Only a house rule can draw a game out this long. It then counts for nobody.
  private static final int MOST_FLICKS = 2000;

  /// Plays games on every core. The score depends on the seed alone.
  public Score play(int games, long seed) {
    long[] seeds = new Random(seed).longs(games).toArray();
    return IntStream.range(0, games)
        .parallel()
        .mapToObj(i -> game(i % 2 == 0 ? Side.BLACK : Side.WHITE, new Random(seeds[i])).result())
        .map(result -> result.map(won -> Score.ZERO.plus(won.winner(), 1)).orElse(Score.ZERO))
        .reduce(Score.ZERO, (a, b) -> new Score(a.black() + b.black(), a.white() + b.white()));
  }

  private Game game(Side first, Random random) {
    var lower = new Computer(black, random);
    var upper = new Computer(white, random);
    Placement rows = Placement.inRows(rules, stones, stones);
    Game game = upper.place(lower.place(rows, Side.BLACK), Side.WHITE).start(first);
    while (game.result().isEmpty() && game.flicks() < MOST_FLICKS) {
      Computer mover = game.turn() == Side.BLACK ? lower : upper;
      game = game.play(mover.flick(game).shot(game.board()));
    }
    return game;
  }
}
