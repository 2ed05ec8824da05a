package banjo.tsume.solver.resist;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Cursor;
import banjo.tsume.game.Game;
import banjo.tsume.game.Sides;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Judge;
import banjo.tsume.solver.Replay;
import banjo.tsume.solver.Result;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/// Solves a mate or a selfmate. A small problem starts no thread and takes little memory, so it may
/// be asked about many positions in turn.
public final class ResistedSolver {
  private static final Messages MESSAGES = new Messages(ResistedSolver.class);

  private final Game game;
  private final Budget budget;
  private final Judge judge;
  private final Codec codec;
  private final boolean defenderStarts;
  private final Team team;
  private final Examiner examiner;
  private final Narrowing narrowing;
  private final Lines lines;
  private final Effort effort;

  /// The stated length or no length at all, made to end with the right side.
  private final int longest;

  /// The shortest length, or -1 until it is known. The main line is worked out after it.
  private int shortest = -1;

  private Optional<long[]> exact = Optional.empty();

  /// A solver for the game's present position. It ignores any plies to retract.
  public ResistedSolver(Game game, Budget budget, int threads) {
    this.game = game;
    this.budget = budget;
    Stipulation asked = game.stipulation();
    judge = new Judge(game);
    codec = new Codec(game.worlds().rules());
    Play play = Play.at(game.worlds(), asked);
    defenderStarts = play.turn() == 1;
    int mated = Sides.number(asked.goal().mated());
    int stated = asked.plies().orElse(Stipulation.MAX_PLIES);
    longest = stated - ((stated + play.turn() + mated) & 1);
    if (asked.plies().isEmpty()) {
      budget.mayNeverEnd();
    }
    effort = new Effort(budget);
    long eighth = budget.limits().memory() / 8;
    team = new Team(play, () -> Play.at(game.worlds(), asked), mated, 7 * eighth, effort, threads);
    examiner = new Examiner(play, team, effort, eighth);
    lines = new Lines(play, examiner);
    boolean wide = asked.goal() != Goal.MATE || !asked.mustCheck() || play.worlds() > 1;
    narrowing =
        new Narrowing(team, new Tracer(play, team.leader(), examiner), effort, reach(), wide);
  }

  /// The longest length that the search can try.
  private int reach() {
    return Math.min(longest, Prover.HORIZON - (longest & 1));
  }

  public Result solve() {
    try (team) {
      narrowing.close();
      int plies = narrowing.floor();
      while (plies <= reach() && !examiner.within(plies)) {
        plies += 2;
      }
      if (plies <= reach()) {
        return solved(plies);
      }
      if (reach() < longest && !narrowing.isHopeless()) {
        throw effort.giveUp();
      }
      return unsolved();
    } catch (Budget.Spent _) {
      return stopped();
    }
  }

  private Result solved(int plies) {
    effort.trying(plies);
    shortest = plies;
    long[] main = lines.main(plies);
    exact = Optional.of(main);
    Solution solution = solution(main);
    List<Move> keys = moves(lines.best(plies));
    List<Solution> duals = lines.duals(main).stream().map(this::solution).toList();
    return new Result(
        OptionalInt.of(plies),
        BigInteger.ZERO,
        List.of(solution),
        keys,
        Optional.empty(),
        true,
        judge.resisted(solution, duals));
  }

  private Result unsolved() {
    Optional<Move> refutation =
        defenderStarts
            ? examiner.escape(reach()).stream().mapToObj(codec::move).findFirst()
            : Optional.empty();
    return new Result(
        OptionalInt.empty(),
        BigInteger.ZERO,
        List.of(),
        List.of(),
        refutation,
        true,
        judge.complete(List.of(), List.of()));
  }

  private Result stopped() {
    budget.trying(narrowing.floor());
    long[] line = exact.or(narrowing::line).filter(moves -> moves.length <= longest).orElse(null);
    if (line == null) {
      return Result.stopped(OptionalInt.empty(), budget);
    }
    return new Result(
        OptionalInt.of(line.length),
        BigInteger.ZERO,
        List.of(solution(line)),
        moves(line).stream().limit(1).toList(),
        Optional.empty(),
        false,
        Judge.stopped(budget.stopped().orElseThrow(), found(line.length)));
  }

  private Text found(int plies) {
    if (plies == shortest) {
      return MESSAGES.get("shortest", plies);
    }
    return plies <= narrowing.floor()
        ? MESSAGES.get("unexamined", plies)
        : MESSAGES.get("found", plies, Judge.noneShorterThan(narrowing.floor()));
  }

  private Solution solution(long[] line) {
    Cursor plain = Cursor.plain(game.worlds(), game.stipulation().mustCheck());
    for (long move : line) {
      Replay.confirm(plain.allows(move));
      plain.make(move);
    }
    // Futile interpositions may be left at the end.
    Replay.confirm(Play.ignoresFutile(game.stipulation()) || plain.isMated());
    return new Solution(moves(line));
  }

  private List<Move> moves(long[] plies) {
    return Arrays.stream(plies).mapToObj(codec::move).toList();
  }
}
