package banjo.app.it.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// A whole run of `banjo convert`, from a folder of problem files with solutions to a folder of KIF
/// files.
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 3)
public class ConvertBenchmark {
  @Param({"1000", "10000"})
  public int files;

  private Launcher banjo;

  @Setup
  public void writeProblems() throws IOException {
    Path folder = Launcher.BUILT.resolveSibling("convert-benchmark-" + files);
    Path problems = Files.createDirectories(folder.resolve("problems"));
    banjo = new Launcher(folder);
    for (int i = 0; i < files; i++) {
      Files.writeString(
          problems.resolve(i + ".tsume"),
          """
          title: 第%d問
          attacker: 5c:P %dg:L
          defender: 5a:K %di:+R
          attacker-hand: G2
          solution: 5c5b+ 5a5b G*5c 5b5a G*5b
          """
              .formatted(i, 1 + i % 4, 6 + i / 4 % 4));
    }
  }

  /// A file that is already right would not be written again.
  @Setup(Level.Iteration)
  public void removeResults() throws IOException {
    for (int i = 0; i < files; i++) {
      Files.deleteIfExists(banjo.folder().resolve("converted", i + ".kif"));
    }
  }

  @Benchmark
  public String folderToKif() throws Exception {
    var outcome = banjo.run("convert", "--to", "kif", "-o", "converted/", "problems");
    if (outcome.status() != 0 || !outcome.err().isEmpty()) {
      throw new IOException(outcome.err());
    }
    return outcome.out();
  }
}
