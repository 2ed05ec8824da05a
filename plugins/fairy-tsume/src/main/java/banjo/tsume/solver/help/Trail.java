package banjo.tsume.solver.help;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// The steps that a breadth-first search has taken, layer by layer, as pairs of digests.
final class Trail {
  /// For each layer, pairs of a position and one that it came from.
  private final List<long[]> layers = new ArrayList<>();

  private long[] current = new long[64];
  private int size;
  private long kept;

  void add(long position, long parent) {
    if (size == current.length) {
      current = Arrays.copyOf(current, size * 2);
    }
    current[size++] = position;
    current[size++] = parent;
  }

  void endLayer() {
    layers.add(Arrays.copyOf(current, size));
    kept += size;
    size = 0;
  }

  long bytes() {
    return 8 * (kept + 2L * current.length);
  }

  /// Forgets the steps that lead to none of these positions of the last whole layer.
  void keepOnly(Digests wanted) {
    kept = 0;
    for (int layer = layers.size() - 1; layer >= 0; layer--) {
      long[] steps = layers.get(layer);
      var parents = new Digests();
      int length = 0;
      for (int i = 0; i < steps.length; i += 2) {
        if (wanted.contains(steps[i])) {
          parents.add(steps[i + 1], 0);
          steps[length++] = steps[i];
          steps[length++] = steps[i + 1];
        }
      }
      layers.set(layer, Arrays.copyOf(steps, length));
      kept += length;
      wanted = parents;
    }
  }

  /// Puts every position on a route, given the plies that are left from the last whole layer.
  void mark(Route route, int left) {
    for (long[] steps : layers.reversed()) {
      for (int i = 0; i < steps.length; i += 2) {
        route.add(steps[i], left);
      }
      left += 2;
    }
  }
}
