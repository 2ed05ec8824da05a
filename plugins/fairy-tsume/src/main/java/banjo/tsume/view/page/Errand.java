package banjo.tsume.view.page;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// One thing at a time that is done later or in the background. Starting another drops the last.
public final class Errand {
  private final Stage stage;
  private @Nullable Future<?> running;

  /// Work that may be refused.
  public interface Work<T> {
    T call() throws Refusal;
  }

  public Errand(Stage stage) {
    this.stage = stage;
  }

  /// Works in the background, and hands over the result or the refusal on the event thread.
  public <T> void start(Callable<T> work, Consumer<T> then, Consumer<Text> refused) {
    start(() -> {
      try {
        T result = work.call();
        return () -> then.accept(result);
      } catch (Refusal refusal) {
        return () -> refused.accept(refusal.text());
      }
    });
  }

  /// Works in the background if the work is slow, and otherwise at once.
  public <T> void startIf(boolean slow, Work<T> work, Consumer<T> then, Consumer<Text> refused) {
    if (slow) {
      start(work::call, then, refused);
      return;
    }
    cancel();
    try {
      then.accept(work.call());
    } catch (Refusal refusal) {
      refused.accept(refusal.text());
    }
  }

  /// Works in the background, and runs what the work returns on the event thread.
  public void start(Callable<Runnable> work) {
    cancel();
    running =
        stage.background(
            work,
            outcome -> {
              running = null;
              outcome.run();
            });
  }

  public boolean isRunning() {
    return running != null && !running.isDone();
  }

  public void after(double seconds, Runnable task) {
    cancel();
    running = stage.after(seconds, task);
  }

  public void cancel() {
    if (running != null) {
      running.cancel(true);
      running = null;
    }
  }
}
