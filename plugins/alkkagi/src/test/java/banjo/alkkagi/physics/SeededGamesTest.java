package banjo.alkkagi.physics;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.sized;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import banjo.alkkagi.MemoryHost;
import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.match.Rules;
import banjo.alkkagi.records.GameRecord;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import banjo.api.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/// Whole games from awkward positions. `-Dalkkagi.games=10000` makes it the long run.
class SeededGamesTest {
  private static final int GAMES = Integer.getInteger("alkkagi.games", 400);
  private static final int MOST_FLICKS = 60;

  private enum Layout {
    SCATTERED,
    TOUCHING_ROWS,
    RACK
  }

  @Test
  void everyFlickEndsWithNoOverlapAndNoGainAndReplaysToTheSameBits() {
    var rulebook = new Rulebook(new MemoryHost());
    int events = 0;
    for (int seed = 0; seed < GAMES; seed++) {
      try {
        Game game = played(new Random(seed * 7919L), Layout.values()[seed % 3], seed % 2 == 1);
        Game replayed =
            GameRecord.parse(new GameRecord(Match.CASUAL, game).bytes(), rulebook).game();
        assertThat(positions(replayed)).isEqualTo(positions(game));
        events +=
            game.history().stream()
                .flatMap(each -> each.flick().stream())
                .mapToInt(flick -> flick.timeline().events().size())
                .sum();
      } catch (AssertionError | Refusal failure) {
        fail("Game " + seed + ": " + failure.getMessage(), failure);
      }
    }
    assertThat(events).as("collisions and falls").isGreaterThan(30 * GAMES);
  }

  /// In this game a light stone creeps into the wedge between two that are at rest.
  @Test
  void aWedgedStoneStopsRattling() {
    Game game = played(new Random(827 * 7919L), Layout.RACK, true);
    assertThat(game.history().get(1).flick().orElseThrow().timeline().events().size())
        .isBetween(500, 10_000);
  }

  private static List<List<Stone>> positions(Game game) {
    return game.history().stream().map(Game::stones).toList();
  }

  private static Game played(Random random, Layout layout, boolean mixed) {
    var board = new Board(20, random.nextDouble(4, 30));
    var game = new Game(board, Rules.NONE, stones(random, layout, mixed), Side.BLACK);
    while (game.playable() && game.flicks() < MOST_FLICKS) {
      game = game.play(shot(random, game));
      Soundness.check(board, game.flick().orElseThrow().timeline());
    }
    return game;
  }

  private static List<Stone> stones(Random random, Layout layout, boolean mixed) {
    int count = random.nextInt(6, 21);
    var stones = new ArrayList<Stone>();
    while (stones.size() < count) {
      int i = stones.size();
      int row = i / 5;
      Point at =
          switch (layout) {
            case SCATTERED -> new Point(random.nextDouble(20), random.nextDouble(20));
            case TOUCHING_ROWS -> new Point(8 + i % 5, 4 + 4 * row);
            case RACK -> new Point(8 + i % 5 + row % 2 * 0.5, 8 + row * Math.sqrt(3) / 2);
          };
      double radius = mixed && layout == Layout.SCATTERED ? random.nextDouble(0.3, 1.2) : 0.5;
      double mass = mixed ? Math.pow(10, random.nextDouble(-1, 1)) : 1;
      Stone stone = sized(i % 2 == 0 ? black(at.x(), at.y()) : white(at.x(), at.y()), radius, mass);
      if (layout != Layout.SCATTERED
          || stones.stream()
              .allMatch(other -> other.place().distance(at) > other.kind().radius() + radius)) {
        stones.add(stone);
      }
    }
    return stones;
  }

  /// A full hit, a graze to within rounding, a cut, or a flick along the grid.
  private static Shot shot(Random random, Game game) {
    int own = any(random, game.standing(game.turn()));
    Stone from = game.stones().get(own);
    Stone target = game.stones().get(any(random, game.standing(game.turn().other())));
    double bearing = Aim.bearing(from.place(), target.place());
    double touch = from.kind().radius() + target.kind().radius();
    double graze = Math.asin(Math.min(1, touch / from.place().distance(target.place())));
    double angle =
        switch (random.nextInt(5)) {
          case 0 -> bearing;
          case 1 -> bearing + graze;
          case 2 -> bearing - graze * (1 - Math.pow(10, -random.nextInt(2, 15)));
          case 3 -> bearing + graze * random.nextDouble(-1, 1);
          default -> random.nextInt(12) * Math.PI / 6;
        };
    return new Aim(own, angle, random.nextDouble()).shot(game.board());
  }

  private static int any(Random random, List<Integer> stones) {
    return stones.get(random.nextInt(stones.size()));
  }
}
