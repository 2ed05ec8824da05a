package banjo.tsume.solver.help;

import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Retractor;
import banjo.tsume.engine.State;
import banjo.tsume.engine.StateCursor;
import banjo.tsume.engine.Worlds;
import banjo.tsume.game.Game;
import banjo.tsume.game.Sides;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Judge;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Verdict;
import banjo.tsume.solver.resist.ResistedSolver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/// Solves a retro problem: takes back every line of the stated length, and searches forwards from
/// each position so reached.
public final class RetroSolver {
  private final Game game;
  private final Stipulation stipulation;
  private final Budget budget;
  private final Judge judge;
  private final State state;
  private final Codec codec;
  private final Retractor retractor;
  private final Cursor cursor;
  private final Tally tally;
  private final Diver diver;
  private final List<Retraction> retracted = new ArrayList<>();
  private final List<Solution> found = new ArrayList<>();
  private BigInteger count = BigInteger.ZERO;

  public RetroSolver(Game game, Budget budget) {
    this.game = game;
    this.budget = budget;
    stipulation = game.stipulation();
    judge = new Judge(game);
    state = game.worlds().visible();
    codec = new Codec(state.rules());
    var referee = new Referee(state, stipulation.mustCheck());
    retractor = new Retractor(referee);
    cursor = new StateCursor(referee);
    var route = new Route(budget);
    tally = new Tally(route, budget);
    diver = new Diver(new Visits(budget.limits().memory() / 2), route, budget, false);
  }

  public Result solve() {
    try {
      int back = stipulation.retract();
      int plies = stipulation.plies().orElse(fits(back, 1) ? 1 : 2);
      int wanted = Math.max(budget.limits().maxSolutions(), judge.linesNeeded());
      while (!search(back, plies, wanted, false) && stipulation.plies().isEmpty()) {
        budget.mayNeverEnd();
        plies += 2;
      }
      BigInteger lines = count;
      List<Solution> solutions = List.copyOf(found);
      List<Solution> judged = solutions.subList(0, Math.min(solutions.size(), judge.linesNeeded()));
      Verdict verdict = judge.complete(judged, shorter(back, plies));
      return new Result(
          lines.signum() > 0 ? OptionalInt.of(plies) : OptionalInt.empty(),
          lines,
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
      for (int fewer = 1; fewer <= plies; fewer++) {
        if (fewerBack + fewer < back + plies && search(fewerBack, fewer, 1, true)) {
          return List.of(Judge.shorterRetro(found.getFirst()));
        }
      }
    }
    return List.of();
  }

  /// Whether the right side is to move at the end.
  private boolean fits(int back, int plies) {
    return (state.turn() + back + plies) % 2 == Sides.number(stipulation.goal().mated());
  }

  private boolean search(int back, int plies, int wanted, boolean anyWillDo) {
    found.clear();
    count = BigInteger.ZERO;
    budget.trying(plies);
    if (plies > Diver.MAX_PLIES) {
      throw budget.stop(Budget.Stop.PATIENCE);
    }
    if (fits(back, plies)) {
      retract(back, plies, wanted, anyWillDo);
    }
    return count.signum() > 0;
  }

  private void retract(int back, int plies, int wanted, boolean anyWillDo) {
    budget.spend(1);
    if (back == 0) {
      if (stipulation.goal().isHelp()) {
        playForwards(plies, wanted);
      } else {
        forceForwards(plies);
      }
      return;
    }
    for (Retractor.Undo undo : retractor.list()) {
      if (anyWillDo && count.signum() > 0) {
        return;
      }
      state.unmake(undo.move(), undo.victim());
      retracted.add(codec.retraction(undo));
      retract(back - 1, plies, wanted, anyWillDo);
      retracted.removeLast();
      state.make(undo.move());
    }
  }

  private void playForwards(int plies, int wanted) {
    if (!diver.reaches(cursor, plies)) {
      return;
    }
    var root = tally.from(cursor, plies);
    List<Move> same = forwards();
    boolean countsSame = plies == same.size() && game.isMate();
    count = count.add(root.lines()).subtract(countsSame ? BigInteger.ONE : BigInteger.ZERO);
    if (found.size() < wanted) {
      new Lines(Worlds.of(state.copy()), stipulation.mustCheck(), root, plies)
          .first(wanted - found.size() + 1).stream()
              .filter(line -> !line.equals(same))
              .forEach(line -> found.add(new Solution(retracted, line)));
    }
  }

  /// Each line taken back counts once, with the main line of the play that follows it.
  private void forceForwards(int plies) {
    Game earlier =
        game.before(retracted).asking(stipulation.withRetract(0).withPlies(OptionalInt.of(plies)));
    Result result = new ResistedSolver(earlier, budget, 1).solve();
    if (!result.complete()) {
      throw budget.stop(Budget.Stop.EFFORT);
    }
    if (result.plies().equals(OptionalInt.of(plies))) {
      List<Move> line = result.solutions().getFirst().moves();
      if (!line.equals(forwards())) {
        count = count.add(BigInteger.ONE);
        found.add(new Solution(retracted, line));
      }
    }
  }

  /// The moves taken back, as they were played.
  private List<Move> forwards() {
    return retracted.reversed().stream().map(Retraction::move).toList();
  }
}
