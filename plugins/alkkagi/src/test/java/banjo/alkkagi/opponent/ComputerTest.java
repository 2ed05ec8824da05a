package banjo.alkkagi.opponent;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.game;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.alkkagi.MemoryHost;
import banjo.alkkagi.SampleRule;
import banjo.alkkagi.match.Formation;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.match.Rules;
import banjo.alkkagi.match.Score;
import banjo.alkkagi.physics.Shot;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Side;
import banjo.api.text.Refusal;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputerTest {
  @ParameterizedTest
  @CsvSource({"HARD, NORMAL", "NORMAL, EASY"})
  void aLevelWinsThreeInFourOfTwoHundredGamesAgainstTheOneBelow(Level better, Level worse) {
    Score score = new Duel(better, worse, Rules.NONE, 5).play(200, 1);
    assertThat(score.black() + score.white()).isEqualTo(200);
    assertThat(score.black()).isGreaterThanOrEqualTo(150);
  }

  @Test
  void theSeedAloneDecidesTheScore() {
    var duel = new Duel(Level.EASY, Level.EASY, Rules.NONE, 3);
    List<Score> scores = IntStream.range(0, 6).mapToObj(seed -> duel.play(30, seed)).toList();
    assertThat(IntStream.range(0, 6).mapToObj(seed -> duel.play(30, seed))).isEqualTo(scores);
    assertThat(Set.copyOf(scores)).hasSizeGreaterThan(1);
  }

  @Test
  void hardTakesAStoneAtTheEdgeAndKeepsItsOwn() {
    Game before = game(black(10, 4), black(15, 16), white(10, 1), white(3, 9));
    for (int seed = 0; seed < 10; seed++) {
      Game after =
          before.play(new Computer(Level.HARD, new Random(seed)).flick(before).shot(Board.GO));
      assertThat(after.standing(Side.BLACK)).hasSize(2);
      assertThat(after.standing(Side.WHITE)).hasSizeLessThan(2);
    }
  }

  @Test
  void itGuardsAStoneWhoseFallLosesTheGame() throws Refusal {
    var host = new MemoryHost(new SampleRule("heavy"), new SampleRule("sudden"));
    Placement rows = Placement.inRows(new Rulebook(host).combine(List.of("sudden")), 5, 5);
    assertThat(new Computer(Level.NORMAL, new Random(1)).place(rows, Side.WHITE))
        .isEqualTo(rows.arranged(Side.WHITE, Formation.FORTRESS.places(5)));
  }

  @Test
  void theCoachBettersABlunderAndLeavesAWinAlone() {
    Game before = game(black(10, 12), black(3, 16), white(10, 6));
    Advice advice = Advice.on(before.play(new Shot(0, 0, 30))).orElseThrow();
    assertThat(advice.lost(Side.WHITE)).isEqualTo(1);
    assertThat(advice.lost(Side.BLACK)).isZero();
    assertThat(Advice.on(before.play(new Shot(0, 0, -30)))).isEmpty();
  }
}
