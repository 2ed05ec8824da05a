package banjo.tsume.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/// The pieces in one side's hand, in their customary order, each with a count above zero.
public record Hand(Map<Held, Integer> counts) {
  public static final Hand EMPTY = new Hand(Map.of());

  public Hand {
    var sorted = new TreeMap<>(counts);
    sorted.values().removeIf(count -> count <= 0);
    counts = Collections.unmodifiableMap(sorted);
  }

  public int count(Held piece) {
    return counts.getOrDefault(piece, 0);
  }

  public boolean isEmpty() {
    return counts.isEmpty();
  }

  /// This hand with so many more of a piece, or fewer if `change` is negative.
  public Hand plus(Held piece, int change) {
    var changed = new TreeMap<>(counts);
    changed.merge(piece, change, Integer::sum);
    return new Hand(changed);
  }
}
