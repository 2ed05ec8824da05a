package banjo.app.it.ship;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Graphics;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/// The time from launching a process to its first paint or its answer. It needs a display.
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2)
@Measurement(iterations = 10)
public class StartBenchmark {
  private Launcher banjo;
  private Process process;

  @Setup
  public void writeProblem() throws IOException {
    banjo = new Launcher(Files.createDirectories(Launcher.BUILT.resolveSibling("start-benchmark")));
    Files.writeString(
        banjo.folder().resolve("one.tsume"), "attacker: 5c:P\ndefender: 5a:K\nattacker-hand: G\n");
  }

  @TearDown(Level.Iteration)
  public void awaitExit() throws InterruptedException {
    process.waitFor();
  }

  @Benchmark
  public String homeScreen() throws IOException {
    ProcessBuilder command = banjo.command();
    command.environment().putAll(System.getenv());
    command.environment().put("BANJO_HOME", banjo.home().toString());
    command.environment().put("BANJO_OPTS", "-Dbanjo.exitAfterFirstPaint=true");
    return firstLine(command, "painted");
  }

  @Benchmark
  public String bareFlatLafWindow() throws Exception {
    Path classes = Path.of(Bare.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return firstLine(
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            Launcher.BUILT.resolve("lib", "flatlaf.jar") + File.pathSeparator + classes,
            Bare.class.getName()),
        "painted");
  }

  @Benchmark
  public String solveOneMove() throws Exception {
    String line = firstLine(banjo.command("solve", "--json", "one.tsume"), "G*5b");
    process.waitFor();
    return line;
  }

  private String firstLine(ProcessBuilder command, String expected) throws IOException {
    process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String line = process.inputReader().readLine();
    if (line == null || !line.contains(expected)) {
      throw new IOException("Expected " + expected + ", and got " + line);
    }
    return line;
  }

  /// A FlatLaf window with one label.
  static final class Bare {
    private Bare() {}

    static void main() {
      SwingUtilities.invokeLater(Bare::open);
    }

    private static void open() {
      FlatLightLaf.setup();
      var frame = new JFrame();
      frame.add(
          new JLabel("Banjo") {
            @Override
            protected void paintComponent(Graphics g) {
              super.paintComponent(g);
              System.out.println("painted");
              System.exit(0);
            }
          });
      frame.setSize(1200, 800);
      frame.setVisible(true);
    }
  }
}
