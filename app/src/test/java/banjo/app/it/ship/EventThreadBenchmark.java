package banjo.app.it.ship;

import static java.util.stream.Collectors.joining;

import banjo.app.it.fairy.Samples;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// Prints the event thread's longest stall, in milliseconds, after each step of some walks through
/// the installed program. Each walk starts it anew, so every screen is met for the first time. It
/// needs a display.
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 3)
@Fork(1)
public class EventThreadBenchmark {
  private Path folder;

  @Setup
  public void makeFolder() throws IOException {
    folder = Files.createTempDirectory(Launcher.BUILT.getParent(), "stalls");
  }

  @Benchmark
  public void shell() throws Exception {
    walk(
        "settings theme-light language-ja zoom-125 back plugins install-community-rules agree back"
            + " menu-keys ok open JFileChooser help help-contents:7 help-contents:12");
  }

  @Benchmark
  public void alkkagi() throws Exception {
    walk("card-alkkagi more start ready resign resign menu-copyPicture present");
  }

  @Benchmark
  public void alkkagiRecord() throws Exception {
    Path rehearsal = Launcher.BUILT.resolve("../../src/build/rehearsal").normalize();
    walk("back watch", rehearsal.resolve("game.alkkagi"));
  }

  @Benchmark
  public void lesson() throws Exception {
    walk(
        "card-fairy rule-madrasi next tabs:1 menu-solve reach:2 compare whyMate menu-zoomIn"
            + " present projector-leave menu-back");
  }

  @Benchmark
  public void classroom() throws Exception {
    walk(
        "card-fairy rule-annan menu-copyLesson tabs:1 tabs:2 menu-save JFileChooser menu-back"
            + " menu-quiz menu-back menu-worksheet menu-back menu-practice - menu-back menu-match");
  }

  @Benchmark
  public void editorFirst() throws Exception {
    walk("card-fairy newLesson menu-back newProblem - menu-back newPosition menu-back newGame");
  }

  @Benchmark
  public void longLesson() throws Exception {
    String positions =
        IntStream.range(0, 500)
            .mapToObj(i -> "- {title: No. %d, %s}\n".formatted(i, problem(i).replace("\n", ", ")))
            .collect(joining("", "positions:\n", ""));
    walk(
        "next present projector-leave menu-editLesson tabs:1 menu-worksheet -",
        Files.writeString(folder.resolve("long.lesson"), positions));
  }

  @Benchmark
  public void longGame() throws Exception {
    walk(
        "toEnd previous menu-copyAs-kif menu-toLesson tabs:1 steps:900",
        Files.writeString(folder.resolve("long.kifu"), Samples.shuffle(1_200)));
  }

  @Benchmark
  public void collection() throws Exception {
    var files = new Path[1_000];
    for (int i = 0; i < files.length; i++) {
      files[i] = Files.writeString(folder.resolve(i + ".tsume"), problem(i));
    }
    walk("gallery:1 -", files);
  }

  @Benchmark
  public void manyWorlds() throws Exception {
    walk(
        "- compare reach:2 whyMate next menu-solve - menu-toLesson - menu-quiz - hint",
        Files.writeString(folder.resolve("masked.tsume"), Samples.MANY_WORLDS));
  }

  private static String problem(int i) {
    return "attacker: %dc:P\ndefender: %<da:K\nattacker-hand: G".formatted(1 + i % 9);
  }

  private void walk(String steps, Path... files) throws Exception {
    Path lib = Launcher.BUILT.resolve("lib");
    Path classes =
        Path.of(Stalls.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    var words =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + lib.resolve("jvm.options"),
                "@" + lib.resolve("window.options"),
                "-XX:AOTCache=" + lib.resolve("window.aot"),
                "-Dbanjo.install=" + Launcher.BUILT,
                "-cp",
                lib.resolve("banjo.jar") + File.pathSeparator + classes,
                Stalls.class.getName(),
                steps));
    List.of(files).forEach(file -> words.add(file.toString()));
    var command = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
    command.environment().put("BANJO_HOME", Files.createTempDirectory(folder, "home").toString());
    Process process = command.start();
    IO.println(process.inputReader().lines().collect(joining(", ", "Stalls: ", "")));
    if (process.waitFor() != 0) {
      throw new IOException("The walk did not reach its end");
    }
  }
}
