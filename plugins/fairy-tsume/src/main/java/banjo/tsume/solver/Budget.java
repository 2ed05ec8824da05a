package banjo.tsume.solver;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/// Keeps one search within its [Limits], and reports its progress. All its threads share it.
public final class Budget {
  /// How long a search may take that has no length and no time limit, and might never end.
  public static final Duration PATIENCE = Duration.ofSeconds(60);

  private static final long REPORT_NANOS = 200_000_000;

  private final Limits limits;
  private final Progress progress;
  private final Thread owner = Thread.currentThread();
  private final long start = System.nanoTime();
  private final AtomicLong positions = new AtomicLong();
  private volatile long allowed;
  private volatile long lastReport;
  private volatile int plies;
  private volatile @Nullable Stop stop;

  /// What ended a search early.
  public enum Stop {
    TIME,
    MEMORY,
    CANCELLED,
    /// No length was stated, and the search gave up.
    PATIENCE,
    /// No time limit was set, and a search against a resisting defender has done its share of work.
    EFFORT
  }

  /// Unwinds a search that must stop.
  public static final class Spent extends RuntimeException {
    private Spent() {
      super(null, null, false, false);
    }
  }

  /// Starts the clock. Interrupting the calling thread stops the search.
  public Budget(Limits limits, Progress progress) {
    this.limits = limits;
    this.progress = progress;
    allowed = limits.timeout().map(Duration::toNanos).orElse(Long.MAX_VALUE);
  }

  public Limits limits() {
    return limits;
  }

  /// Says which length is being tried.
  public void trying(int plies) {
    this.plies = plies;
  }

  /// The length last given to [#trying].
  public int plies() {
    return plies;
  }

  /// Says that the search from here on might never end. Without a time limit it gets [#PATIENCE].
  public void mayNeverEnd() {
    if (allowed == Long.MAX_VALUE) {
      allowed = System.nanoTime() - start + PATIENCE.toNanos();
    }
  }

  /// Counts positions, and checks the limits. Call it about every millisecond.
  ///
  /// @throws Spent if the search must stop
  public void spend(long visited) {
    long total = positions.addAndGet(visited);
    long elapsed = System.nanoTime() - start;
    if (stop != null) {
      throw new Spent();
    }
    if (owner.isInterrupted()) {
      throw stop(Stop.CANCELLED);
    }
    if (elapsed > allowed) {
      throw stop(limits.timeout().isPresent() ? Stop.TIME : Stop.PATIENCE);
    }
    if (elapsed - lastReport > REPORT_NANOS) {
      lastReport = elapsed;
      progress.report(plies, total);
    }
  }

  /// Stops the search on every thread. The caller throws what this returns.
  public synchronized Spent stop(Stop why) {
    if (stop == null) {
      stop = why;
    }
    return new Spent();
  }

  /// What stopped the search, if anything did.
  public Optional<Stop> stopped() {
    return Optional.ofNullable(stop);
  }
}
