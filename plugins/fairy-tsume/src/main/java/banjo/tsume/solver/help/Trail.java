package banjo.tsume.solver.help;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// The steps that a breadth-first search has taken, layer by layer, as pairs of digests.
final class Trail {
  private static final int THINNING_SIZE = 1 << 19;
  private static final int THINNING_LAYERS = 32;

  /// For each layer, pairs of a position and one that it came from.
  private final List<long[]> layers = new ArrayList<>();

  private long[] current = new long[64];
  private int size;
  private long kept;

  /// How many layers, and how many numbers, there were after the last thinning.
  private int thinnedLayers;

  private long thinnedSize;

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

  /// Most steps soon prove to lead nowhere. Dropping them while they are young and in the cache
  /// costs less than the garbage collector's copying them.
  boolean isDueForThinning() {
    return kept - thinnedSize > THINNING_SIZE && layers.size() - thinnedLayers > THINNING_LAYERS;
  }

  /// As [#keepOnly], for the layers added since the last time.
  void thin(Digests wanted) {
    keepOnly(wanted, thinnedLayers);
  }

  /// Forgets the steps that lead to none of these positions of the last whole layer.
  void keepOnly(Digests wanted) {
    keepOnly(wanted, 0);
  }

  private void keepOnly(Digests wanted, int firstLayer) {
    for (int layer = layers.size() - 1; layer >= firstLayer; layer--) {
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
      kept -= steps.length - length;
      wanted = parents;
    }
    thinnedLayers = layers.size();
    thinnedSize = kept;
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
