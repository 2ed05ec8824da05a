package banjo.app.it.fairy;

import banjo.api.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import javax.swing.JList;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/// A KIF file of 49,909 moves, from asking for it until the window has been painted at 1080p.
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Djava.awt.headless=true", "--enable-native-access=ALL-UNNAMED"})
public class LongRecordBenchmark {
  private static final int MOVES = 49_909;

  private final Random random = new Random(1);
  private Offscreen viewer;
  private Path file;

  @Setup
  public void start() throws IOException, Refusal, InterruptedException {
    viewer = new Offscreen();
    viewer.settle();
    file = Files.writeString(viewer.home().resolve("long.kifu"), Samples.shuffle(MOVES));
  }

  /// The record in view.
  @State(Scope.Benchmark)
  public static class Opened {
    private JList<?> moves;

    @Setup
    public void open(LongRecordBenchmark benchmark) throws InterruptedException {
      benchmark.open();
      moves = benchmark.viewer.find(JList.class, "moves").getFirst();
    }
  }

  /// Opens it from the catalogue, as the first record that the program reads.
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  @Fork(
      value = 3,
      jvmArgsAppend = {"-Djava.awt.headless=true", "--enable-native-access=ALL-UNNAMED"})
  public void open() throws InterruptedException {
    viewer.open(file);
  }

  /// Scrolls the list of moves to anywhere.
  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  @Warmup(iterations = 1, time = 2)
  @Measurement(iterations = 1, time = 2)
  public void scroll(Opened record) {
    viewer.act(() -> record.moves.ensureIndexIsVisible(random.nextInt(MOVES)));
  }

  /// Shows the position after any move.
  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  @Warmup(iterations = 1, time = 2)
  @Measurement(iterations = 1, time = 2)
  public void jump(Opened record) {
    viewer.act(() -> record.moves.setSelectedIndex(random.nextInt(MOVES)));
  }

  @TearDown
  public void stop() throws IOException {
    viewer.close();
  }
}
