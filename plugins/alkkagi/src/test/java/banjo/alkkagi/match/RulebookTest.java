package banjo.alkkagi.match;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.alkkagi.MemoryHost;
import banjo.alkkagi.SampleRule;
import banjo.alkkagi.physics.Shot;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.HouseRule;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.text.Refusal;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class RulebookTest {
  private final MemoryHost host = new MemoryHost(SampleRule.all().toArray(HouseRule[]::new));
  private final Rulebook rulebook = new Rulebook(host);

  private Game knockOff(String... ids) throws Refusal {
    List<Stone> stones = List.of(black(10, 15), white(10, 5), white(3, 3));
    return new Game(Board.GO, rulebook.combine(List.of(ids)), stones, Side.BLACK)
        .play(new Shot(0, 0, -30));
  }

  @Test
  void rulesSetTheStonesAndTheBoardTogether() throws Refusal {
    Placement placement = Placement.inRows(rulebook.combine(List.of("ice", "heavy")), 3, 3);
    assertThat(placement.board().friction()).isEqualTo(4);
    assertThat(placement.stones()).allMatch(stone -> stone.kind().mass() == 4);
  }

  @Test
  void aRuleSaysWhoMovesNext() throws Refusal {
    assertThat(knockOff().turn()).isEqualTo(Side.WHITE);
    assertThat(knockOff("again").turn()).isEqualTo(Side.BLACK);
  }

  @Test
  void aRuleEndsTheGameInItsOwnWords() throws Refusal {
    Result result = knockOff("sudden", "again").result().orElseThrow();
    assertThat(result.winner()).isEqualTo(Side.BLACK);
    assertThat(result.reason().in(Locale.ENGLISH)).isEqualTo("White lost a stone");
  }

  @Test
  void aRuleComesAndGoesWithTheOneThatItRequires() throws Refusal {
    Rules sudden = rulebook.with(Rules.NONE, "sudden");
    assertThat(sudden.ids()).containsExactly("heavy", "sudden");
    assertThat(rulebook.without(sudden, "heavy").ids()).isEmpty();
    assertThat(rulebook.with(rulebook.with(sudden, "ice"), "tiny").ids())
        .containsExactly("ice", "tiny");
  }

  @Test
  void twoSetsOfStonesAreRefusedByName() {
    assertThatThrownBy(() -> rulebook.combine(List.of("tiny", "heavy")))
        .hasMessageContainingAll("The tiny rule", "The heavy rule");
  }

  @Test
  void aMissingRuleIsNamedWithItsPlugin() {
    assertThatThrownBy(() -> rulebook.combine(List.of("shelved")))
        .hasMessageContainingAll("\"shelved\"", "plugin extra");
  }

  @Test
  void aRuleThatThrowsIsBlamedOnceAndNoOutcomeIsTrusted() throws Refusal {
    Game game = knockOff("broken").play(new Shot(2, 1, 0));
    assertThat(game.playable()).isTrue();
    assertThat(host.blamed).containsExactly("house");
    assertThatThrownBy(game.rules()::checkSound).hasMessageContaining("\"broken\" failed");
  }
}
