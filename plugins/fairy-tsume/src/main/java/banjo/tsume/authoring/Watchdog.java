package banjo.tsume.authoring;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.model.Problem;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/// Runs a stranger's rule on a thread of its own, and remembers the position in hand, so that a
/// hook that throws or never returns can still be shown where it did so.
final class Watchdog {
  private static final Messages MESSAGES = new Messages(Watchdog.class);

  private final Duration patience;
  private volatile long since = System.nanoTime();
  private volatile @Nullable Problem problem;

  Watchdog(Duration patience) {
    this.patience = patience;
  }

  /// How long the work on one position may take.
  Duration patience() {
    return patience;
  }

  /// Notes that work on a position begins.
  void at(Problem problem) {
    this.problem = problem;
    since = System.nanoTime();
  }

  <T> T guard(Callable<T> work) throws Refusal {
    var task = new FutureTask<>(work);
    Thread.ofPlatform().daemon().name("rule check").start(task);
    try {
      while (!task.isDone() && System.nanoTime() - since < patience.toNanos()) {
        try {
          task.get(patience.toMillis() / 10, TimeUnit.MILLISECONDS);
        } catch (TimeoutException _) {
          // The work may have gone on to another position.
        }
      }
      if (task.cancel(true)) {
        throw here(MESSAGES.get("fault.hangs", patience.toSeconds()));
      }
      return task.get();
    } catch (ExecutionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw cause instanceof Refusal refusal ? refusal : here(Defect.thrown(cause));
    } catch (InterruptedException e) {
      task.cancel(true);
      Thread.currentThread().interrupt();
      throw new Refusal(MESSAGES.get("fault.interrupted"), e);
    }
  }

  private Refusal here(Text what) {
    Problem last = problem;
    return new Refusal(last == null ? what : new Defect("", what, last).text());
  }
}
