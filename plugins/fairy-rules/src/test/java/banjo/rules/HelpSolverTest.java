package banjo.rules;

import static banjo.tsume.cases.Installed.game;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.tsume.cases.Case;
import banjo.tsume.game.Game;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// The verdicts and limits of the search for help goals and retro.
class HelpSolverTest {
  private static final String HELP = "goal: helpmate; ";
  private static final String BROAD =
      HELP + "plies: 7; rules: [kinyoku]; sfen: 9/9/9/9/9/9/6k2/9/9 b Rr2b4g4s4n4l18p 1";

  private static Result solve(Game game, Limits limits) throws Refusal {
    return Solver.solve(game, limits, Progress.NONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          plies: 1; attacker: 5c:P; defender: 5a:K; attacker-hand: G                    | sound
          plies: 3; attacker: 5c:P; defender: 5a:K; attacker-hand: G                    | shorter-solution
          plies: 1; attacker: 5c:P; defender: 5a:K; attacker-hand: G P                  | pieces-left
          plies: 1; attacker: 5c:P; defender: 5a:K; attacker-hand: S                    | no-solution
          plies: 1; attacker: 2c:+P; defender: 1a:K 2a:N; attacker-hand: G              | other-solutions
          plies: 1; attacker: 3b:G; defender: 1a:K; attacker-hand: L; defender-hand: none | free-choice
          plies: 1; solutions: 2; attacker: 5c:P; defender: 5a:K; attacker-hand: G      | too-few-solutions
          plies: 1; attacker: 5c:K; defender: 5a:K 4a:P 6a:P; attacker-hand: N          | sound
          plies: 1; attacker: 5c:K 9i:P; defender: 5a:K 4a:P 6a:P; attacker-hand: N     | other-solutions
          defender: 5a:K; attacker-hand: P                                              | no-solution
          """)
  void theVerdictNamesTheGravestFlaw(String fields, String verdict) throws Refusal {
    Result result = solve(game(HELP + fields), Limits.standard());
    assertThat(result.verdict().id()).isEqualTo(verdict);
    assertThat(result.complete()).isTrue();
  }

  @Test
  void everyInterpositionIsADefenceInAHelpmate() throws Refusal {
    assertThat(game(HELP + "sfen: k8/2S6/1G7/9/L8/9/9/9/9 w p 1").isMate()).isFalse();
  }

  @Test
  void theResultIsTheSameForAnyThreadsAndAnyMemory() throws Refusal {
    Result alone = solve(game(BROAD), Limits.standard().withThreads(1));
    Result cramped = solve(game(BROAD), Limits.standard().withThreads(5).withMemory(1 << 20));
    assertThat(alone.count()).isEqualTo(827);
    assertThat(cramped.count()).isEqualTo(827);
    assertThat(cramped.solutions()).hasSize(100).isEqualTo(alone.solutions());
  }

  @Test
  void aRetroResultIsTheSameOnAnyNumberOfThreads() throws Refusal {
    for (String board : new String[] {"", "; board: infx9"}) {
      String fields =
          HELP
              + "retract: 2; plies: 3; attacker: 3c:S 5e:+R; defender: 2a:K 4b:G; attacker-hand: N"
              + board;
      Result alone = solve(game(fields), Limits.standard().withThreads(1));
      Result shared = solve(game(fields), Limits.standard().withThreads(5));
      assertThat(shared.count()).isEqualTo(alone.count());
      assertThat(shared.solutions()).hasSize(100).isEqualTo(alone.solutions());
      assertThat(shared.verdict().flaws().getFirst().line())
          .isEqualTo(alone.verdict().flaws().getFirst().line());
    }
  }

  @Test
  void aSearchThatALimitStoppedSaysSo() throws Refusal {
    for (Limits limits :
        new Limits[] {
          Limits.standard().withTimeout(Duration.ZERO), Limits.standard().withMemory(1000)
        }) {
      Result result = solve(game(BROAD), limits);
      assertThat(result.complete()).isFalse();
      assertThat(result.verdict().id()).isEqualTo("incomplete");
    }
  }

  @Test
  void aListTooLongForMemoryIsCutShortAndSaysSo() throws Refusal {
    Game game =
        game(
            HELP
                + "plies: 7; rules: [anti-circe]; sfen: 9/9/5k3/9/9/9/9/5B3/9 b SL2rb4g3s4n3l18p 1");
    Result result = solve(game, Limits.standard().withMemory(1_000_000).withMaxSolutions(5000));
    assertThat(result.count()).isEqualTo(2952);
    assertThat(result.solutions()).hasSizeBetween(100, 2951);
    assertThat(result.complete()).isFalse();
  }

  @Test
  void interruptingTheThreadCancelsTheSearch() throws Refusal {
    Game game = game(BROAD);
    Thread.currentThread().interrupt();
    Result result = solve(game, Limits.standard());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.complete()).isFalse();
  }

  @Test
  void aRetractionUndoesARebirth() throws Refusal {
    Game game =
        game(
            HELP
                + "rules: [anti-circe]; retract: 1; plies: 1; attacker: 2h:R; defender: 2a:K; attacker-hand: P");
    assertThat(game.retractions())
        .map(Object::toString)
        .contains("9e9d/2hxP", "9e9d/2hx+P", "R*2h");
  }

  @Test
  void theForwardLineOfARetroDiffersFromTheOneTakenBack() throws Refusal {
    String mated = "retract: 1; plies: 1; attacker: 2c:+P 2b:G; defender: 1a:K 2a:N";
    assertThat(solve(game(HELP + mated), Limits.standard()).solutions())
        .map(Object::toString)
        .contains("G*2b | G*1b")
        .doesNotContain("G*2b | G*2b");
  }

  @Test
  void aRetroMayEndInAResistedMate() throws Refusal {
    Game game = game("goal: mate; retract: 1; plies: 1; attacker: 5c:P 4b:G; defender: 5a:K");
    assertThat(solve(game, Limits.standard()).solutions())
        .map(Object::toString)
        .contains("G*4b | G*5b");
  }

  @Test
  void longHelpmatesHaveTheirLengthsAndCounts() throws IOException, Refusal {
    var quick =
        Case.outside("helpmates")
            .filter(row -> row.row().path("peer_seconds").path("fmrs").asDouble(1) < 0.1);
    for (Case row : quick.toList()) {
      row.checkSolution();
    }
  }
}
