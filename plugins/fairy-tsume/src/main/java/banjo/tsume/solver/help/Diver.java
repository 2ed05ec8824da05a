package banjo.tsume.solver.help;

import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.MoveList;
import banjo.tsume.solver.Budget;
import java.lang.invoke.VarHandle;

/// One thread's depth-first search. It puts every position from which the goal is reached in the
/// plies that are left on the [Route].
final class Diver {
  /// The deepest search. A longer problem is searched breadth first, or not at all.
  static final int MAX_PLIES = 255;

  private static final int POSITIONS_PER_CHECK = 256;

  private final Visits visits;
  private final Route route;
  private final Budget budget;
  private final boolean shortest;
  private final MoveList stack = new MoveList();
  private int positions;
  private boolean reachedHorizon;

  /// @param shortest whether every shorter length has been ruled out. A position that was met with
  ///   more plies left then lies on no solution.
  Diver(Visits visits, Route route, Budget budget, boolean shortest) {
    this.visits = visits;
    this.route = route;
    this.budget = budget;
    this.shortest = shortest;
  }

  /// Whether any line has run to its full length, so that a longer search may find more.
  boolean reachedHorizon() {
    return reachedHorizon;
  }

  /// Whether a line of exactly so many plies ends in mate.
  boolean reaches(Cursor cursor, int left) {
    if (left == 0) {
      reachedHorizon = true;
      return cursor.isMated();
    }
    if (++positions >= POSITIONS_PER_CHECK || cursor.isCostly()) {
      budget.spend(positions);
      positions = 0;
    }
    if (left == 1) {
      reachedHorizon = true;
      int start = stack.size();
      cursor.mates(stack);
      boolean found = stack.size() > start;
      stack.truncate(start);
      return found;
    }
    return left % 2 == 0 ? remembering(cursor, left) : anyMove(cursor, left);
  }

  private boolean remembering(Cursor cursor, int left) {
    long key = cursor.key();
    long visit = shortest ? key : Route.station(key, left);
    int before = visits.left(visit);
    if (before >= left) {
      VarHandle.acquireFence();
      return before == left && route.contains(key, left);
    }
    boolean found = anyMove(cursor, left);
    if (found) {
      route.add(key, left);
    }
    // Another thread that sees the visit must also see the route.
    VarHandle.releaseFence();
    visits.add(visit, left);
    return found;
  }

  private boolean anyMove(Cursor cursor, int left) {
    int start = stack.size();
    cursor.moves(stack);
    boolean found = false;
    for (int i = start, end = stack.size(); i < end; i++) {
      cursor.make(stack.get(i));
      found |= reaches(cursor, left - 1);
      cursor.unmake();
    }
    stack.truncate(start);
    return found;
  }
}
