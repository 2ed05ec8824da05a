package banjo.app.shell;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/// Work off the event thread whose results come back to it, until the errands are closed.
final class Errands {
  /// Platform threads, since a few long searches would hold every carrier of virtual ones.
  private final ExecutorService workers =
      Executors.newThreadPerTaskExecutor(Thread.ofPlatform().daemon().name("banjo-work").factory());

  private final ExecutorService sleepers = Executors.newVirtualThreadPerTaskExecutor();
  private final Consumer<Throwable> onFailure;

  /// @param onFailure is told on the event thread of whatever is thrown
  Errands(Consumer<Throwable> onFailure) {
    this.onFailure = onFailure;
  }

  Future<?> after(double seconds, Runnable task) {
    Callable<Runnable> waiting =
        () -> {
          Thread.sleep(Duration.ofNanos((long) (seconds * 1e9)));
          return task;
        };
    return submit(sleepers, waiting, Runnable::run);
  }

  <T> Future<?> background(Callable<T> work, Consumer<T> then) {
    return submit(workers, work, then);
  }

  void close() {
    workers.shutdownNow();
    sleepers.shutdownNow();
  }

  /// The future is done only once its result is handed over, so it can be cancelled until then.
  private <T> Future<?> submit(ExecutorService executor, Callable<T> work, Consumer<T> then) {
    var errand = new CompletableFuture<Boolean>();
    try {
      Future<?> running = executor.submit(() -> deliver(errand, outcome(work, then)));
      var _ = errand.exceptionally(_ -> running.cancel(true));
    } catch (RejectedExecutionException _) {
      errand.cancel(false);
    }
    return errand;
  }

  private <T> Runnable outcome(Callable<T> work, Consumer<T> then) {
    try {
      T result = work.call();
      return () -> then.accept(result);
    } catch (Throwable failure) {
      return () -> onFailure.accept(failure);
    }
  }

  private void deliver(CompletableFuture<Boolean> errand, Runnable outcome) {
    SwingUtilities.invokeLater(() -> {
      try {
        if (!workers.isShutdown() && errand.complete(true)) {
          outcome.run();
        }
      } catch (Throwable failure) {
        onFailure.accept(failure);
      }
    });
  }
}
