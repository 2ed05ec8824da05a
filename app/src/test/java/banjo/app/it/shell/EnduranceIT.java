package banjo.app.it.shell;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.variant.Session;
import banjo.app.it.App;
import banjo.app.plugins.VariantCard;
import java.awt.Component;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnduranceIT {
  /// More rounds make a longer run: `-Dbanjo.rounds=200`.
  private static final int ROUNDS = Integer.getInteger("banjo.rounds", 4);

  private final List<WeakReference<Object>> ended = new ArrayList<>();

  @Test
  void switchingVariantsThemesAndTheProjectorKeepsNothingOfThem(@TempDir Path home) {
    try (var app = App.start(Probe.installIn(home))) {
      round(app, 0);
      round(app, 1);
      long heap = heap();
      long threads = threads();
      for (int round = 0; round < ROUNDS; round++) {
        round(app, round);
      }
      // Swing remembers the last focus and the last event, and so perhaps the last visits.
      List<WeakReference<Object>> older = ended.subList(0, ended.size() - 6);
      app.await(
          "ended sessions to be collected",
          () -> heap() > 0 && older.stream().allMatch(one -> one.refersTo(null)));
      app.await("their threads to end", () -> threads() <= threads);
      assertThat(heap() - heap).isLessThan(16 << 20);
    }
  }

  private void round(App app, int round) {
    for (VariantCard card : app.environment().plugins().variants()) {
      press(app, "card-" + card.id());
      Session session = app.session();
      ended.add(new WeakReference<>(session));
      ended.add(new WeakReference<>(app.find(Component.class, "surround")));
      press(app, "present");
      press(app, "projector-leave");
      press(app, "home");
    }
    press(app, "settings");
    press(app, round % 2 == 0 ? "theme-light" : "theme-dark");
    press(app, "back");
  }

  private static void press(App app, String name) {
    AbstractButton button = app.find(AbstractButton.class, name);
    app.await(
        name,
        () -> {
          button.doClick(0);
          return true;
        });
  }

  private static long heap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static long threads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> !thread.getName().startsWith("ForkJoinPool"))
        .count();
  }
}
