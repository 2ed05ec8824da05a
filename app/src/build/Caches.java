import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/// Records the JVM's ahead-of-time caches: one for the window and one for subcommands, since the
/// JVM loads all that a cache holds before it starts.
final class Caches {
  private static final List<String> KINDS = List.of("window", "command");
  private static final Path SCRIPTS = Path.of("src", "build", "rehearsal").toAbsolutePath();

  private Caches() {}

  /// Takes the installation, and a folder to work in.
  static void main(String[] args) throws IOException, InterruptedException {
    Path install = Path.of(args[0]);
    Path lib = install.resolve("lib");
    Instant stamp = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    for (Path jar : Tools.jars(lib)) {
      Files.setLastModifiedTime(jar, FileTime.from(stamp));
    }
    List<Object> options =
        List.of(
            "@" + lib.resolve("jvm.options"),
            "-cp",
            lib.resolve("banjo.jar"),
            "banjo.app.Rehearsal");
    record(Tools.jdk("java"), options, install, Path.of(args[1]));
    Files.writeString(lib.resolve("cache.stamp"), stamp.getEpochSecond() + " " + stamp + "\n");
  }

  /// Leaves `window.aot` and `command.aot` in an installation's `lib`.
  static void record(Path java, List<Object> options, Path install, Path work)
      throws IOException, InterruptedException {
    Tools.fresh(work);
    var runs = new ArrayList<Process>();
    for (String kind : KINDS) {
      ProcessBuilder run =
          Tools.command(
              java,
              "-XX:AOTCacheOutput=" + install.resolve("lib", kind + ".aot"),
              // Machine code in the cache would tie it to this processor.
              List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching"),
              // With profiles, the compilers set to work at once and hold up the first screen.
              "-XX:-AOTRecordTraining",
              "-Djava.awt.headless=true",
              "-Dbanjo.install=" + install,
              options,
              kind + ".txt");
      run.environment().put("BANJO_HOME", work.resolve(kind).toString());
      run.directory(SCRIPTS.toFile()).redirectErrorStream(true);
      runs.add(run.redirectOutput(work.resolve(kind + ".log").toFile()).start());
    }
    for (int i = 0; i < runs.size(); i++) {
      if (runs.get(i).waitFor() != 0) {
        System.err.println(
            "A part of the rehearsal failed: " + work.resolve(KINDS.get(i) + ".log"));
      }
    }
  }
}
