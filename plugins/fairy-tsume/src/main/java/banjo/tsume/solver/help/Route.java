package banjo.tsume.solver.help;

import banjo.tsume.engine.State;
import banjo.tsume.solver.Budget;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/// The positions that lie on solutions, each with the plies that are left from it. Only positions
/// with an even number left are kept: those in which the side to be mated is to move.
final class Route {
  /// What one position costs, here and later in the [Tally].
  private static final int BYTES = 200;

  private final Set<Long> stations = ConcurrentHashMap.newKeySet();
  private final Budget budget;

  Route(Budget budget) {
    this.budget = budget;
  }

  static long station(long key, int left) {
    return key + State.digest(~left);
  }

  void add(long key, int left) {
    if (stations.add(station(key, left))
        && stations.size() > budget.limits().memory() / 2 / BYTES) {
      throw budget.stop(Budget.Stop.MEMORY);
    }
  }

  boolean contains(long key, int left) {
    return stations.contains(station(key, left));
  }
}
