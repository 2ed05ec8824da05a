package banjo.app.it.shell;

import banjo.app.it.App;
import banjo.app.it.Stalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Warmup;

/// Prints the event thread's longest stall on the way to each screen. The first round has a cold
/// JVM with no start-up cache. It needs a display.
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 2)
@Fork(
    value = 1,
    jvmArgsAppend = {
      "--add-opens=java.base/java.util=ALL-UNNAMED",
      "--enable-native-access=ALL-UNNAMED"
    })
public class EventThreadBenchmark {
  @Benchmark
  public void everyScreen() throws IOException {
    Path build = Path.of(System.getProperty("banjo.install")).getParent();
    Path home = Files.createTempDirectory(build, "tour");
    var figures = new StringJoiner(", ", "Longest stall in ms: ", "");
    try (var app = App.start(home, Map.of("window", "0 0 1360 900"));
        var stalls = Stalls.watch()) {
      new Tour(app, home, screen -> figures.add(screen + " " + stalls.takeLongest())).walk();
    }
    IO.println(figures);
  }
}
