package banjo.tsume.formats;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/// Adds up each player's time, for a writer that meets every ply after those that lead to it.
final class Clock {
  private final Map<Ply, Duration> totals = new HashMap<>();

  /// All the time that a ply's player has used, with that ply.
  Duration total(Ply ply) {
    Ply reply = ply.parent();
    Ply own = reply == null ? null : reply.parent();
    Duration before = own == null ? Duration.ZERO : totals.getOrDefault(own, Duration.ZERO);
    Duration total = before.plus(ply.time().orElse(Duration.ZERO));
    totals.put(ply, total);
    return total;
  }
}
