package banjo.app.it.shell;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.api.variant.Session;
import banjo.app.it.App;
import banjo.app.plugins.Installer;
import banjo.app.plugins.VariantCard;
import com.sun.management.UnixOperatingSystemMXBean;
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
  private static final int ROUNDS = Integer.getInteger("banjo.rounds", 3);

  private final List<WeakReference<Object>> ended = new ArrayList<>();

  @Test
  void switchingVariantsLessonsThemesAndPluginsKeepsNothingOfThem(@TempDir Path home)
      throws Refusal {
    try (var app = App.start(Probe.installIn(home))) {
      round(app, 0);
      round(app, 1);
      long heap = heap();
      long threads = threads();
      long files = files();
      for (int round = 0; round < ROUNDS; round++) {
        round(app, round);
      }
      // Swing remembers the last focus and the last event, and so perhaps the last visits.
      List<WeakReference<Object>> older = ended.subList(0, ended.size() - 6);
      app.await(
          "ended sessions to be collected",
          () -> heap() > 0 && older.stream().allMatch(one -> one.refersTo(null)));
      app.await("their threads to end", () -> threads() <= threads);
      app.await("their files to close", () -> files() <= files);
      assertThat(heap() - heap).isLessThan(16 << 20);
    }
  }

  private void round(App app, int round) throws Refusal {
    for (VariantCard card : app.environment().plugins().variants()) {
      press(app, "card-" + card.id());
      Session session = app.session();
      ended.add(new WeakReference<>(session));
      ended.add(new WeakReference<>(app.find(Component.class, "surround")));
      if (card.id().equals("fairy")) {
        press(app, "rule-annan");
        press(app, "next");
      }
      press(app, "present");
      press(app, "projector-leave");
      press(app, "home");
    }
    press(app, "settings");
    press(app, round % 2 == 0 ? "theme-light" : "theme-dark");
    press(app, "back");
    var installer = new Installer(app.environment().plugins());
    installer.disable("fairy-rules");
    installer.enable("fairy-rules");
    app.robot().waitForIdle();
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

  private static long files() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
        ? unix.getOpenFileDescriptorCount()
        : 0;
  }

  private static long threads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> !thread.getName().startsWith("ForkJoinPool"))
        .count();
  }
}
