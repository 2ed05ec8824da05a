package banjo.tsume.solver.resist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import banjo.api.text.Refusal;
import banjo.tsume.cases.Case;
import banjo.tsume.cases.Installed;
import banjo.tsume.game.Game;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class TsumeRowsTest {
  /// This row's source is a game, and counts an interposition that is captured with mate at once.
  private static final Map<String, Integer> SHORTER_WITHOUT_FUTILE = Map.of("yaneuraou-mate3-1", 1);

  @TestFactory
  Stream<DynamicTest> shortProblemsHaveTheirLengths() throws IOException {
    return Case.outside("tsume")
        .filter(row -> row.expect().path("plies").asInt(Integer.MAX_VALUE) <= 11)
        .map(row -> dynamicTest(row.id(), () -> check(row)));
  }

  @Test
  void aMateThatIsNotProvedShortestComesWithItsLine() throws IOException, Refusal {
    Game game =
        Case.outside("tsume").filter(row -> row.id().equals("zuko003")).toList().getFirst().game();
    Thread thread = Thread.currentThread();
    Progress impatient =
        (_, positions) -> {
          if (positions > 300_000) {
            thread.interrupt();
          }
        };
    Result result = Solver.solve(game, Limits.standard(), impatient);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.complete()).isFalse();
    assertThat(result.plies()).hasValue(45);
    assertThat(result.solutions().getFirst().moves()).hasSize(45);
    assertThat(Installed.after(game, result.solutions().getFirst().toString()).isMate()).isTrue();
    assertThat(result.verdict().text().in(Locale.ENGLISH))
        .contains("not proved to be the shortest");
  }

  private static void check(Case row) throws Refusal {
    int plies = SHORTER_WITHOUT_FUTILE.getOrDefault(row.id(), row.expect().path("plies").asInt());
    Result result = Solver.solve(row.game(), Limits.standard(), Progress.NONE);
    assertThat(result.plies()).hasValue(plies);
    assertThat(result.solutions().getFirst().moves()).hasSize(plies);
    assertThat(result.complete()).isTrue();
  }
}
