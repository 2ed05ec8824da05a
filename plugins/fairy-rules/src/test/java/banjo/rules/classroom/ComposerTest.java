package banjo.rules.classroom;

import static banjo.tsume.cases.Installed.RULES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import banjo.tsume.classroom.compose.Composer;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.game.Game;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Problem;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import banjo.tsume.solver.Verdict;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposerTest {
  private static Slide compose(Theme theme, long seed) throws Exception {
    return new Composer(theme, RULES, seed).next(100_000, _ -> {}).orElseThrow();
  }

  private static Result solve(Problem problem) throws Refusal {
    return Solver.solve(Game.of(problem, RULES), Limits.standard(), Progress.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "annan, HELPMATE, 3",
    "anti-circe, MATE, 3",
    "madrasi, HELPSELFMATE, 4",
    "taimen, HELPMATE, 2",
    "madrasi, HELPMATE, 1"
  })
  void aNewProblemIsSoundLabelledAndNeedsItsRule(String rule, Goal goal, int plies)
      throws Exception {
    Slide slide = compose(Theme.PLAIN.using(List.of(rule), RULES).asking(goal, plies), 1);
    Problem problem = slide.problem();
    Result result = solve(problem);
    assertThat(result.verdict().status()).isEqualTo(Verdict.Status.SOUND);
    assertThat(result.plies()).hasValue(plies);
    assertThat(result.solutions()).containsExactly(slide.mainLine());
    assertThat(slide.credit().machineMade()).isTrue();
    assertThat(problem.diagram().pieces().values())
        .filteredOn(p -> p.kind().endsWith("R"))
        .hasSizeLessThan(3);
    Problem ordinary = problem.with(problem.stipulation().withRules(List.of()));
    assertThat(solve(ordinary).solutions()).isNotEqualTo(result.solutions());
  }

  @Test
  void anInterruptCancels() {
    var composer = new Composer(Theme.PLAIN.using(List.of("madrasi"), RULES), RULES, 1);
    assertThatThrownBy(() -> composer.next(100_000, _ -> Thread.currentThread().interrupt()))
        .isInstanceOf(InterruptedException.class);
  }

  @Test
  void rulesThatDoNotCombineAreRefusedAtOnce() {
    Theme theme = Theme.PLAIN.using(List.of("annan", "taimen"), RULES);
    assertThatThrownBy(() -> Composer.race(theme, RULES, new AtomicInteger()))
        .hasMessageContaining("Annan");
  }
}
