package banjo.tsume.classroom.compose;

import banjo.api.fairy.Preference;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Act;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import banjo.tsume.solver.Verdict;
import java.time.Duration;
import java.util.Optional;

/// Says how near a diagram is to being a sound problem on its theme.
final class Critic {
  private static final Limits LIMITS = new Limits(6, Optional.empty(), 1, 16L << 20);

  private final Theme theme;
  private final Rulebook rulebook;
  private final Limits limits;

  /// How much a problem depends on a feature, the least first.
  enum Need {
    NONE,
    /// Without the feature there are other solutions, but this one still works.
    SOME,
    /// Without the feature the solution fails.
    WHOLE
  }

  /// A diagram that has a solution.
  ///
  /// @param merit higher is nearer to a finished problem
  /// @param need the least that it depends on any feature
  record Review(Problem problem, Solution solution, boolean sound, Need need, double merit) {}

  Critic(Theme theme, Rulebook rulebook) {
    this.theme = theme;
    this.rulebook = rulebook;
    // A diagram that is slow to solve is not worth the many that could be tried instead.
    limits = LIMITS.withTimeout(Duration.ofMillis(theme.hides(rulebook) ? 1_000 : 100));
  }

  /// The review, or nothing if the diagram is illegal, lacks a feature or has no solution.
  Optional<Review> review(Diagram diagram) throws Refusal {
    var problem = new Problem(diagram, theme.asked());
    if (!theme.features().stream().allMatch(feature -> feature.in(problem))) {
      return Optional.empty();
    }
    Result result = solved(problem).orElse(null);
    if (result == null || result.solutions().isEmpty()) {
      return Optional.empty();
    }
    Solution solution = result.solutions().getFirst();
    if (!result.plies().equals(theme.asked().plies())) {
      return Optional.of(new Review(problem, solution, false, Need.NONE, 0));
    }
    boolean sound = result.verdict().status() == Verdict.Status.SOUND;
    double lines = Math.max(result.count().doubleValue(), result.keys().size());
    double merit = sound ? 3 : 1 + 1 / (1 + lines);
    Need least = Need.WHOLE;
    for (Feature feature : theme.features()) {
      Need need =
          sound || onlyForbids(feature)
              ? need(problem, result, feature)
              : guess(problem, solution, feature);
      merit += need == Need.WHOLE ? 3 : 0;
      least = need.compareTo(least) < 0 ? need : least;
    }
    return Optional.of(new Review(problem, solution, sound, least, merit));
  }

  /// For a diagram that is not sound yet, it is enough to replay one line without the feature.
  private Need guess(Problem problem, Solution line, Feature feature) throws Refusal {
    for (Problem plain : feature.without(problem)) {
      try {
        Game game = Game.of(plain, rulebook);
        for (Act act : Act.of(line)) {
          game = act.on(game);
        }
        if (game.isMate()) {
          return Need.NONE;
        }
      } catch (Illegal _) {
        // The line fails without the feature, as it should.
      }
    }
    return Need.WHOLE;
  }

  private Need need(Problem problem, Result result, Feature feature) throws Refusal {
    Need need = Need.WHOLE;
    for (Problem plain : feature.without(problem)) {
      Result other = solved(plain).orElse(null);
      if (other == null || other.solutions().equals(result.solutions())) {
        return Need.NONE;
      }
      boolean stillWorks =
          (other.plies().isPresent() && !other.plies().equals(result.plies()))
              || other.solutions().contains(result.solutions().getFirst())
              || other.keys().stream().anyMatch(result.keys()::contains)
              || other.solutions().size() == LIMITS.maxSolutions();
      if (stillWorks && !onlyForbids(feature)) {
        need = Need.SOME;
      }
    }
    return need;
  }

  /// A rule that only forbids moves can do no more than remove other solutions.
  private boolean onlyForbids(Feature feature) {
    return feature instanceof Feature.Condition(String id)
        && rulebook.rule(id).filter(Preference.class::isInstance).isPresent();
  }

  /// The whole result, or nothing if the diagram is illegal or the search was cut short.
  private Optional<Result> solved(Problem problem) throws Refusal {
    try {
      Game game = Game.of(problem, rulebook);
      return Optional.of(Solver.solve(game, limits, Progress.NONE)).filter(Result::complete);
    } catch (Illegal _) {
      return Optional.empty();
    }
  }
}
