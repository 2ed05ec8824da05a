package banjo.app.pace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class TurnsTest {
  private final Turns turns = new Turns();
  private final List<String> done = new ArrayList<>();

  @Test
  void anEventThatArrivesDuringASlowPartComesBeforeTheNextPart() {
    run(() -> {
      turns.add(() -> slowly("first"));
      turns.add(() -> {
        SwingUtilities.invokeLater(() -> done.add("click"));
        slowly("second");
      });
      turns.add(() -> done.add("third"));
    });
    assertThat(done).containsExactly("first", "second", "click", "third");
  }

  @Test
  void theEndWaitsForPartsThatPartsAdd() {
    run(() -> {
      slowly("start");
      turns.add(() -> turns.add(() -> slowly("inner")));
      turns.add(() -> slowly("outer"));
      turns.whenDone(() -> done.add("end"));
    });
    assertThat(done).containsExactly("start", "outer", "inner", "end");
  }

  @Test
  void aPartThatThrowsIsReportedAndTheRestGoOn() {
    Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((_, fault) -> done.add(fault.getMessage()));
    try {
      run(() -> {
        slowly("start");
        turns.add(() -> {
          throw new IllegalStateException("fault");
        });
        turns.add(() -> done.add("next"));
      });
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(before);
    }
    assertThat(done).containsExactly("start", "fault", "next");
  }

  /// Uses up the time of an event.
  private void slowly(String name) {
    long end = System.nanoTime() + 30_000_000;
    while (System.nanoTime() < end) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
    done.add(name);
  }

  private void run(Runnable event) {
    var over = new CompletableFuture<Boolean>();
    SwingUtilities.invokeLater(() -> {
      event.run();
      turns.whenDone(() -> over.complete(true));
    });
    over.join();
  }
}
