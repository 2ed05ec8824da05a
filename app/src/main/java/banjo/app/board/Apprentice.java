package banjo.app.board;

import banjo.app.pace.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/// Draws one picture at a time off the event thread. The event thread waits a little for it, so a
/// quick picture appears with no flicker, and a slow one holds nothing up.
final class Apprentice {
  /// How old the event that waits may grow.
  private static final long PATIENCE_MILLIS = 16;

  private final List<Runnable> waiting = new ArrayList<>();

  /// Starts a picture, unless another is being drawn. Call it while painting.
  ///
  /// @param work draws, and gives what takes the picture over on the event thread
  /// @param repaint runs later, if the picture is not ready when this returns
  void draw(Supplier<Runnable> work, Runnable repaint) {
    if (!waiting.isEmpty()) {
      waiting.add(repaint);
      return;
    }
    var job = CompletableFuture.supplyAsync(work, Thread::startVirtualThread);
    if (doneInTime(job)) {
      job.join().run();
    } else {
      waiting.add(repaint);
      var _ = job.whenComplete((_, _) -> SwingUtilities.invokeLater(() -> deliver(job)));
    }
  }

  private static boolean doneInTime(CompletableFuture<Runnable> job) {
    try {
      job.get(Math.min(PATIENCE_MILLIS, PATIENCE_MILLIS - Turns.eventAge()), TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException | TimeoutException | InterruptedException _) {
      return false;
    }
  }

  /// A picture that failed throws here, and nobody is told to ask for it again.
  private void deliver(CompletableFuture<Runnable> job) {
    List<Runnable> told = List.copyOf(waiting);
    waiting.clear();
    job.join().run();
    told.forEach(Runnable::run);
  }
}
