package banjo.tsume.solver.help;

import banjo.tsume.engine.Retractor;
import banjo.tsume.game.Game;
import banjo.tsume.game.Sides;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Crew;
import banjo.tsume.solver.Judge;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Verdict;
import banjo.tsume.solver.help.Unwinder.Finds;
import banjo.tsume.solver.help.Unwinder.Quest;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;

/// Solves a retro problem: takes back every line of the stated length, and searches forwards from
/// each position so reached.
public final class RetroSolver {
  private final Game game;
  private final Stipulation stipulation;
  private final Budget budget;
  private final Judge judge;
  private final Route route;
  private final Visits visits;
  private final Crew crew;
  private final PerMember<Unwinder> unwinders;

  public RetroSolver(Game game, Budget budget) {
    this.game = game;
    this.budget = budget;
    stipulation = game.stipulation();
    judge = new Judge(game);
    route = new Route(budget);
    visits = new Visits(budget.limits().memory() / 2);
    // A resisted search may take all the memory, and brings its own threads.
    crew = new Crew(stipulation.goal().isHelp() ? budget.limits().threads() : 1);
    unwinders = new PerMember<>(crew, () -> new Unwinder(game, budget, visits, route));
  }

  public Result solve() {
    try (crew) {
      int back = stipulation.retract();
      int plies = stipulation.plies().orElse(fits(back, 1) ? 1 : 2);
      int wanted = Math.max(budget.limits().maxSolutions(), judge.linesNeeded());
      Finds finds = search(new Quest(back, plies, wanted, false));
      while (!finds.any() && stipulation.plies().isEmpty()) {
        budget.mayNeverEnd();
        plies += 2;
        finds = search(new Quest(back, plies, wanted, false));
      }
      List<Solution> solutions = finds.lines();
      List<Solution> judged = solutions.subList(0, Math.min(solutions.size(), judge.linesNeeded()));
      Verdict verdict = judge.complete(judged, shorter(back, plies));
      return new Result(
          finds.any() ? OptionalInt.of(plies) : OptionalInt.empty(),
          finds.count(),
          solutions.subList(0, Math.min(solutions.size(), budget.limits().maxSolutions())),
          stipulation.goal().isHelp()
              ? List.of()
              : solutions.stream().map(line -> line.moves().getFirst()).distinct().toList(),
          Optional.empty(),
          true,
          verdict);
    } catch (Budget.Spent _) {
      budget.trying(0);
      return Result.stopped(OptionalInt.empty(), budget);
    }
  }

  private List<Verdict.Flaw> shorter(int back, int plies) {
    for (int fewerBack = 0; fewerBack <= back; fewerBack++) {
      for (int fewer = 1; fewer <= plies && fewerBack + fewer < back + plies; fewer++) {
        Finds finds = search(new Quest(fewerBack, fewer, 1, true));
        if (finds.any()) {
          return List.of(Judge.shorterRetro(finds.lines().getFirst()));
        }
      }
    }
    return List.of();
  }

  /// Whether the right side is to move at the end.
  private boolean fits(int back, int plies) {
    return (game.worlds().turn() + back + plies) % 2 == Sides.number(stipulation.goal().mated());
  }

  /// The threads share out the first moves to take back, and what they find is joined in order.
  private Finds search(Quest quest) {
    budget.trying(quest.plies());
    if (quest.plies() > Diver.MAX_PLIES) {
      throw budget.stop(Budget.Stop.PATIENCE);
    }
    if (!fits(quest.back(), quest.plies())) {
      return Finds.NONE;
    }
    if (quest.back() == 0) {
      return unwinders.of(0).search(quest, Optional.empty());
    }
    List<Retractor.Undo> firsts = unwinders.of(0).lastMoves();
    Finds[] finds = new Finds[firsts.size()];
    Arrays.fill(finds, Finds.NONE);
    var needed = new AtomicInteger(finds.length);
    crew.run(
        finds.length,
        (member, index) -> {
          if (index < needed.get()) {
            finds[index] = unwinders.of(member).search(quest, Optional.of(firsts.get(index)));
            if (quest.anyWillDo() && finds[index].any()) {
              needed.accumulateAndGet(index, Math::min);
            }
          }
        });
    return new Finds(
        Arrays.stream(finds).map(Finds::count).reduce(BigInteger.ZERO, BigInteger::add),
        Arrays.stream(finds).flatMap(some -> some.lines().stream()).toList());
  }
}
