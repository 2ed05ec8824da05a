package banjo.app.shell;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class ErrandsTest {
  private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
  private final Errands errands = new Errands(heard::add);

  @Test
  void aResultArrivesOnTheEventThread() throws Exception {
    var _ =
        errands.background(
            () -> 7, n -> heard.add(n + " " + SwingUtilities.isEventDispatchThread()));
    assertThat(heard.poll(30, SECONDS)).isEqualTo("7 true");
  }

  @Test
  void cancellingInterruptsTheWorkAndReportsNothing() throws Exception {
    Future<?> errand = errands.background(this::sleep, heard::add);
    assertThat(heard.poll(30, SECONDS)).isEqualTo("asleep");
    errand.cancel(true);
    assertThat(heard.poll(30, SECONDS)).isEqualTo("woken");
    var _ = errands.after(0.02, () -> heard.add("next"));
    assertThat(heard.poll(30, SECONDS)).isEqualTo("next");
  }

  @Test
  void closingInterruptsTheWorkAndRefusesMore() throws Exception {
    var _ = errands.background(this::sleep, heard::add);
    assertThat(heard.poll(30, SECONDS)).isEqualTo("asleep");
    errands.close();
    assertThat(heard.poll(30, SECONDS)).isEqualTo("woken");
    assertThat(errands.after(0, () -> heard.add("late"))).isCancelled();
  }

  private String sleep() throws InterruptedException {
    try {
      heard.add("asleep");
      Thread.sleep(60_000);
      return "rested";
    } finally {
      heard.add("woken");
    }
  }
}
