package banjo.tsume.solver.help;

import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Retractor;
import banjo.tsume.engine.State;
import banjo.tsume.engine.StateCursor;
import banjo.tsume.engine.Worlds;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.resist.ResistedSolver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/// One thread's part in a retro problem: takes lines back, and searches forwards from their ends.
final class Unwinder {
  private final Game game;
  private final Stipulation stipulation;
  private final Budget budget;
  private final State state;
  private final Codec codec;
  private final Retractor retractor;
  private final Cursor cursor;
  private final Tally tally;
  private final Diver diver;
  private final List<Retraction> retracted = new ArrayList<>();
  private final List<Solution> found = new ArrayList<>();
  private BigInteger count = BigInteger.ZERO;

  /// What is asked.
  ///
  /// @param wanted how many solutions to list
  /// @param anyWillDo whether to stop at the first
  record Quest(int back, int plies, int wanted, boolean anyWillDo) {}

  /// How many solutions there are, and the first of them.
  record Finds(BigInteger count, List<Solution> lines) {
    static final Finds NONE = new Finds(BigInteger.ZERO, List.of());

    boolean any() {
      return count.signum() > 0;
    }
  }

  Unwinder(Game game, Budget budget, Visits visits, Route route) {
    this.game = game;
    this.budget = budget;
    stipulation = game.stipulation();
    state = game.worlds().visible();
    // An endless board must be open wherever another thread's move comes from.
    state.lastLanding();
    codec = new Codec(state.rules());
    var referee = new Referee(state, stipulation.mustCheck());
    retractor = new Retractor(referee);
    cursor = new StateCursor(referee);
    tally = new Tally(route, budget);
    diver = new Diver(visits, route, budget, false);
  }

  /// The moves that could have been the last.
  List<Retractor.Undo> lastMoves() {
    return retractor.list();
  }

  /// The solutions that begin by taking back this move or, with none, that take nothing back.
  Finds search(Quest quest, Optional<Retractor.Undo> first) {
    found.clear();
    count = BigInteger.ZERO;
    first.ifPresentOrElse(undo -> takeBack(quest, undo), () -> goOn(quest));
    return new Finds(count, List.copyOf(found));
  }

  private void takeBack(Quest quest, Retractor.Undo undo) {
    state.unmake(undo.move(), undo.victim());
    retracted.add(codec.retraction(undo));
    goOn(quest);
    retracted.removeLast();
    state.make(undo.move());
  }

  private void goOn(Quest quest) {
    budget.spend(1);
    if (retracted.size() < quest.back()) {
      for (Retractor.Undo undo : retractor.list()) {
        if (quest.anyWillDo() && count.signum() > 0) {
          return;
        }
        takeBack(quest, undo);
      }
    } else if (stipulation.goal().isHelp()) {
      playForwards(quest.plies(), quest.wanted());
    } else {
      forceForwards(quest.plies());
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
    Result result = new ResistedSolver(earlier, budget, budget.limits().threads()).solve();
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
