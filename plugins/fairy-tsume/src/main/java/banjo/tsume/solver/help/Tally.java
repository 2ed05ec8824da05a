package banjo.tsume.solver.help;

import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.MoveList;
import banjo.tsume.solver.Budget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Builds the graph of solutions along a [Route], to count its lines and list them. Lines can be
/// tens of thousands of plies long, so nothing here recurses.
final class Tally {
  private final Route route;
  private final Budget budget;
  private final Map<Long, Fork> forks = new HashMap<>();
  private final MoveList scratch = new MoveList();

  /// A position on solutions, with the moves that continue them, in a fixed order.
  static final class Fork {
    static final Fork MATE = new Fork(new long[0], BigInteger.ONE);

    private long[] moves;
    private Fork[] next;
    private BigInteger lines;
    private int tried;
    private int kept;

    private Fork(long[] moves, BigInteger lines) {
      this.moves = moves;
      this.lines = lines;
      next = new Fork[moves.length];
    }

    BigInteger lines() {
      return lines;
    }

    int size() {
      return kept;
    }

    long move(int index) {
      return moves[index];
    }

    Fork next(int index) {
      return next[index];
    }

    /// Settles the move being tried.
    private void settle(Fork after) {
      if (after.lines.signum() > 0) {
        lines = lines.add(after.lines);
        moves[kept] = moves[tried];
        next[kept++] = after;
      }
      tried++;
    }
  }

  Tally(Route route, Budget budget) {
    this.route = route;
    this.budget = budget;
  }

  /// The solutions of exactly so many plies.
  Fork from(Cursor cursor, int plies) {
    if (plies == 0) {
      return cursor.isMated() ? Fork.MATE : new Fork(new long[0], BigInteger.ZERO);
    }
    Deque<Fork> path = new ArrayDeque<>(List.of(open(cursor, plies)));
    while (true) {
      Fork fork = path.getLast();
      int left = plies - path.size();
      if (fork.tried == fork.moves.length) {
        fork.moves = Arrays.copyOf(fork.moves, fork.kept);
        fork.next = Arrays.copyOf(fork.next, fork.kept);
        fork.tried = fork.kept;
        path.removeLast();
        if (path.isEmpty()) {
          return fork;
        }
        if (fork.kept > 0) {
          forks.put(Route.station(cursor.key(), left + 1), fork);
        }
        cursor.unmake();
        path.getLast().settle(fork);
      } else if (left == 0) {
        fork.settle(Fork.MATE);
      } else {
        step(cursor, path, left);
      }
    }
  }

  private void step(Cursor cursor, Deque<Fork> path, int left) {
    Fork fork = path.getLast();
    cursor.make(fork.moves[fork.tried]);
    Fork known = forks.get(Route.station(cursor.key(), left));
    if (known != null) {
      fork.settle(known);
    } else if (left % 2 == 0 && !route.contains(cursor.key(), left)) {
      fork.tried++;
    } else {
      path.addLast(open(cursor, left));
      return;
    }
    cursor.unmake();
  }

  private Fork open(Cursor cursor, int left) {
    budget.spend(1);
    scratch.truncate(0);
    if (left == 1) {
      cursor.mates(scratch);
    } else {
      cursor.moves(scratch);
    }
    long[] moves = scratch.toArray();
    Arrays.sort(moves);
    return new Fork(moves, BigInteger.ZERO);
  }
}
