package banjo.app.it.fairy;

import banjo.api.text.Refusal;
import banjo.api.variant.Steps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

/// A lesson of 500 positions, from a click until the whole window has been painted at 1080p.
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 2,
    jvmArgsAppend = {"-Djava.awt.headless=true", "--enable-native-access=ALL-UNNAMED"})
public class LongLessonBenchmark {
  private static final int POSITIONS = 500;

  private Offscreen viewer;
  private Path file;

  @Setup
  public void start() throws IOException, Refusal, InterruptedException {
    viewer = new Offscreen();
    viewer.settle();
    String text =
        IntStream.range(0, POSITIONS)
            .mapToObj(LongLessonBenchmark::position)
            .collect(Collectors.joining("", "rules: [madrasi]\npositions:\n", ""));
    file = Files.writeString(viewer.home().resolve("long.lesson"), text);
  }

  private static String position(int i) {
    return """
    - title: Position %d
      attacker: 5h:R 7g:G 5i:K 3f:S 8h:B
      defender: 5b:R 1a:K 2c:P %dd:G
      caption: The rooks attack each other, so neither can move.
      notes: Ask who can free them.
      draw: 5h-5b red:5h
      moves:
      - try: 5h4h
      - {move: 7g6g, caption: The gold comes closer.}
      - {move: 6g5g, caption: Both rooks wake., instead: [6g6f 1a1b]}
    """
        .formatted(i, 1 + i % 4);
  }

  /// The lesson in view.
  @State(Scope.Benchmark)
  public static class Opened {
    private Steps steps;

    @Setup
    public void open(LongLessonBenchmark benchmark) throws InterruptedException {
      benchmark.open();
      steps = benchmark.viewer.session().steps().orElseThrow();
    }
  }

  /// Opens it in a program that has only just started.
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  public void open() throws InterruptedException {
    viewer.open(file);
  }

  /// Goes to the next step, as a clicker does.
  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  @Warmup(iterations = 1, time = 3)
  @Measurement(iterations = 1, time = 3)
  public void step(Opened lesson) {
    Steps steps = lesson.steps;
    viewer.act(() -> steps.go((steps.index() + 1) % steps.count()));
  }

  @TearDown
  public void stop() throws IOException {
    viewer.close();
  }
}
