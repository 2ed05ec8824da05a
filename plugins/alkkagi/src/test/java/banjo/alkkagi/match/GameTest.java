package banjo.alkkagi.match;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.game;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.alkkagi.physics.Shot;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  private static String ending(Game game) {
    Result result = game.result().orElseThrow();
    return result.winner() + ": " + result.reason().in(Locale.ENGLISH);
  }

  @Test
  void theSideThatRunsOutLoses() {
    assertThat(ending(game(black(10, 15), white(10, 5)).play(new Shot(0, 0, -30))))
        .isEqualTo("BLACK: Black knocked off every white stone");
    assertThat(ending(game(black(10, 15), white(10, 5)).play(new Shot(0, 0, 30))))
        .isEqualTo("WHITE: Black flicked their own last stone off");
  }

  @ParameterizedTest
  @CsvSource({"-0.01, BLACK", "0.01, WHITE", "0, WHITE"})
  void whenBothSidesAreClearedTheEarlierFallLosesAndAtOneInstantTheFlicker(
      double lower, Side winner) {
    // A cut of 45 degrees at the corner sends one stone up and the other left, at equal speeds.
    Game cut = game(black(1, 2 + lower), white(1, 1 + lower)).play(new Shot(0, -20, -20));
    assertThat(cut.stones()).allMatch(Stone::out);
    assertThat(cut.result().orElseThrow().winner()).isEqualTo(winner);
  }

  @Test
  void theSideToMoveResigns() {
    Game game = game(black(10, 15), white(10, 5)).play(new Shot(0, 1, 0)).resign();
    assertThat(ending(game)).isEqualTo("BLACK: White resigned");
    assertThat(game.result().orElseThrow().reason().in(Locale.JAPANESE)).isEqualTo("白 投了");
  }

  @Test
  void aSeriesAlternatesTheStartAndEndsWithAMajority() {
    Game blackWins = game(black(10, 15), white(10, 5)).play(new Shot(0, 0, -30));
    Game whiteWins = game(black(10, 15), white(10, 5)).resign();
    var first = new Match(Mode.TWO_PLAYERS, "", "", 3, Score.ZERO);
    Match second = first.next(blackWins);
    Match third = second.next(whiteWins);
    assertThat(List.of(first, second, third))
        .extracting(Match::first)
        .containsExactly(Side.BLACK, Side.WHITE, Side.BLACK);
    assertThat(second.champion(whiteWins)).isEmpty();
    assertThat(third.champion(whiteWins)).contains(Side.WHITE);
    assertThat(third.next(whiteWins)).isEqualTo(first);
  }

  @Test
  void aNameBecomesOneShortLine() {
    var match = new Match(Mode.TWO_PLAYERS, " Min\n　ji ", "😀".repeat(40), 1, Score.ZERO);
    assertThat(match.blackName()).isEqualTo("Min ji");
    assertThat(match.whiteName()).isEqualTo("😀".repeat(Match.LONGEST_NAME));
  }
}
