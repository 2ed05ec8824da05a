package banjo.tsume.solver.help;

import banjo.api.text.Text;
import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Worlds;
import banjo.tsume.game.Game;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Crew;
import banjo.tsume.solver.Judge;
import banjo.tsume.solver.Result;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/// Finds, counts and lists the shortest solutions of a help problem.
public final class HelpSolver {
  /// What a listed move takes by the time that it has been written out.
  private static final int BYTES_PER_PLY = 32;

  private final Game game;
  private final Stipulation stipulation;
  private final Worlds start;
  private final Budget budget;
  private final Route route;

  public HelpSolver(Game game, Budget budget) {
    this.game = game;
    this.budget = budget;
    stipulation = game.stipulation();
    start = game.worlds();
    route = new Route(budget);
  }

  public Result solve() {
    OptionalInt plies = OptionalInt.empty();
    try (var crew = new Crew(budget.limits().threads())) {
      plies = new Shortest(game, budget, route, crew).find();
      return plies.isPresent()
          ? result(plies.getAsInt())
          : Result.none(new Judge(game).complete(List.of(), List.of()));
    } catch (Budget.Spent _) {
      return Result.stopped(plies, budget);
    }
  }

  private Result result(int plies) {
    var root = new Tally(route, budget).from(Cursor.at(start, stipulation.mustCheck()), plies);
    var lines = new Lines(start, stipulation.mustCheck(), root, plies);
    var judge = new Judge(game);
    int wanted = budget.limits().maxSolutions();
    long room = budget.limits().memory() / (BYTES_PER_PLY * (plies + 4L));
    boolean fits = wanted <= room || root.lines().compareTo(BigInteger.valueOf(room)) <= 0;
    wanted = (int) Math.min(wanted, room);
    List<Solution> first =
        lines.first(Math.max(wanted, judge.linesNeeded())).stream().map(Solution::new).toList();
    var judged = new ArrayList<>(first.subList(0, Math.min(first.size(), judge.linesNeeded())));
    if (root.lines().compareTo(BigInteger.valueOf(judged.size())) > 0) {
      judged.add(new Solution(lines.last()));
    }
    return new Result(
        OptionalInt.of(plies),
        root.lines(),
        first.subList(0, Math.min(first.size(), wanted)),
        List.of(),
        Optional.empty(),
        fits,
        fits ? judge.complete(judged, List.of()) : Judge.stopped(Budget.Stop.MEMORY, Text.of("")));
  }
}
