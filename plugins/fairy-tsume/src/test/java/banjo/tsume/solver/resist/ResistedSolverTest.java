package banjo.tsume.solver.resist;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.tsume.cases.Installed;
import banjo.tsume.model.Move;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResistedSolverTest {
  private static final String LANCE_CHECK = "sfen: k8/2S6/1G7/9/L8/9/9/9/9 w p 1";
  private static final String ROOK_DROP = "attacker: 4c:S; defender: 4a:K 5a:L; attacker-hand: R";

  private static Result solve(String fields) throws Refusal {
    return Solver.solve(Installed.game(fields), Limits.standard(), Progress.NONE);
  }

  private static List<String> keys(Result result) {
    return result.keys().stream().map(Move::toString).toList();
  }

  @Test
  void aPawnMayNotBeDroppedToMateThoughTheAttackerHasNoKing() throws Refusal {
    Result result = solve("sfen: k8/2G6/1G7/9/9/9/9/9/9 b P 1");
    assertThat(result.plies()).hasValue(1);
    assertThat(keys(result)).contains("7b8b").doesNotContain("P*9b");
  }

  @Test
  void futileInterpositionsDoNotLengthenAMate() throws Refusal {
    assertThat(solve(LANCE_CHECK).plies()).hasValue(0);
    assertThat(solve(LANCE_CHECK + "; interpositions: count").plies()).hasValue(2);
  }

  @Test
  void aPieceThatMovesBetweenCanBeFutileToo() throws Refusal {
    String fields =
        "attacker: 7b:S 8c:G 9e:L; defender: 9a:K 1d:R; defender-hand: none; first: defender";
    assertThat(solve(fields).plies()).hasValue(0);
    assertThat(solve(fields + "; interpositions: count").plies()).hasValue(2);
  }

  @Test
  void anInterpositionCountsIfTheMateNeedsThePiece() throws Refusal {
    String fields = "attacker: 3b:S 2d:S 3d:N 1c:R; defender: 1a:K; first: defender; plies: 4";
    assertThat(solve(fields + "; defender-hand: G").plies()).hasValue(4);
    assertThat(solve(fields + "; defender-hand: none").plies()).hasValue(0);
  }

  @Test
  void anInterpositionCountsIfTheMateIsLongerAfterItsCapture() throws Refusal {
    String fields =
        "board: 3x6; attacker: 1c:K 2c:L; defender: 1a:K 2a:L 3a:+L; attacker-hand: B P; "
            + "defender-hand: none";
    assertThat(solve(fields + "; plies: 3").plies()).isEmpty();
    assertThat(solve(fields).solutions().getFirst().moves()).hasSize(5);
  }

  @Test
  void everyEquallyGoodMateIsAKey() throws Refusal {
    Result result = solve("sfen: k8/p1S6/1G7/9/L8/9/9/9/9 b - 1");
    assertThat(keys(result)).containsExactlyInAnyOrder("9e9b", "9e9b+", "8c9b");
    assertThat(result.verdict().id()).isEqualTo("other-solutions");
  }

  @Test
  void aSoundProblemMayHaveSeveralDefences() throws Refusal {
    Result result = solve("attacker: 5c:S 1f:B; defender: 5a:K 4a:S 6a:S; attacker-hand: S");
    assertThat(result.plies()).hasValue(3);
    assertThat(keys(result)).containsExactly("1f5b+");
    assertThat(result.verdict().id()).isEqualTo("sound");
  }

  @Test
  void eachFlawComesWithItsLine() throws Refusal {
    String headGold = "attacker: 5c:P; defender: 5a:K; attacker-hand: G";
    assertThat(solve(headGold + "; plies: 3").verdict().id()).isEqualTo("shorter-solution");
    assertThat(solve(headGold + " N").verdict().id()).isEqualTo("pieces-left");
    var far = solve("attacker: 7b:S 8c:G; defender: 9a:K; attacker-hand: L").verdict();
    assertThat(far.id()).isEqualTo("free-choice");
    assertThat(far.flaws().getFirst().line().toString()).startsWith("L*9");
  }

  @Test
  void aDefenderWhoStartsAndEscapesIsShownHow() throws Refusal {
    Result result =
        solve("attacker: 2c:G 1e:L; defender: 1a:K; defender-hand: none; first: defender");
    assertThat(result.complete()).isTrue();
    assertThat(result.plies()).isEmpty();
    assertThat(result.refutation().map(Move::toString)).hasValue("1a2a");
  }

  @Test
  void endlessChecksAreNoMate() throws Refusal {
    for (String fields :
        List.of(
            "attacker: 9i:+R; defender: 5a:K; defender-hand: none",
            "attacker: 7i:K 8h:R; defender: 7g:+L 9i:K")) {
      assertThat(solve(fields).verdict().id()).as(fields).isEqualTo("no-solution");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "attacker: 5g:P 3e:+R; defender: 4b:K; attacker-hand: B G G S; plies: 9",
        "attacker: 5g:P 3e:+R; defender: 4b:K; attacker-hand: B G S; plies: 9",
        "attacker: 5g:P; defender: 4c:K; attacker-hand: R B G; plies: 8; first: defender"
      })
  void theResultIsTheSameOnAnyNumberOfThreads(String fields) throws Refusal {
    Result alone =
        Solver.solve(Installed.game(fields), Limits.standard().withThreads(1), Progress.NONE);
    assertThat(alone.complete()).isTrue();
    for (Limits limits :
        List.of(
            Limits.standard().withThreads(2),
            Limits.standard().withThreads(5).withMemory(4 << 20))) {
      assertThat(Solver.solve(Installed.game(fields), limits, Progress.NONE))
          .extracting(
              Result::plies,
              Result::keys,
              Result::solutions,
              Result::refutation,
              result -> result.verdict().id())
          .containsExactly(
              alone.plies(),
              alone.keys(),
              alone.solutions(),
              alone.refutation(),
              alone.verdict().id());
    }
  }

  @Test
  void stalemateIsNoMate() throws Refusal {
    String fields = "attacker: 2c:G 3b:S; defender: 1a:K; defender-hand: none; plies: 2";
    assertThat(solve(fields).verdict().id()).isEqualTo("no-solution");
  }

  @Test
  void aSearchThatIsStoppedGivesNoVerdict() throws Refusal {
    var game = Installed.game(ROOK_DROP);
    Result late = Solver.solve(game, Limits.standard().withTimeout(Duration.ZERO), Progress.NONE);
    assertThat(late.complete()).isFalse();
    assertThat(late.verdict().id()).isEqualTo("incomplete");
    Thread.currentThread().interrupt();
    Result cancelled = Solver.solve(game, Limits.standard(), Progress.NONE);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(cancelled.complete()).isFalse();
  }
}
