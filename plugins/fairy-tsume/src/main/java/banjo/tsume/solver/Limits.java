package banjo.tsume.solver;

import java.time.Duration;
import java.util.Optional;

/// How much a search may use. Interrupting its thread stops it too.
///
/// @param maxSolutions how many solutions to list; all are counted
/// @param memory in bytes
public record Limits(int maxSolutions, Optional<Duration> timeout, int threads, long memory) {
  /// 100 solutions, no time limit, every core, and most of the heap.
  public static Limits standard() {
    Runtime runtime = Runtime.getRuntime();
    return new Limits(
        100, Optional.empty(), runtime.availableProcessors(), runtime.maxMemory() / 10 * 6);
  }

  public Limits withMaxSolutions(int maxSolutions) {
    return new Limits(maxSolutions, timeout, threads, memory);
  }

  public Limits withTimeout(Duration timeout) {
    return new Limits(maxSolutions, Optional.of(timeout), threads, memory);
  }

  public Limits withThreads(int threads) {
    return new Limits(maxSolutions, timeout, threads, memory);
  }

  public Limits withMemory(long memory) {
    return new Limits(maxSolutions, timeout, threads, memory);
  }
}
