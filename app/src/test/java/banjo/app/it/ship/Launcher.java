package banjo.app.it.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// Runs `bin/banjo` of an installation in a process of its own, as a user with a fresh home would.
record Launcher(Path installation, Path folder) {
  static final Path BUILT = Path.of(System.getProperty("banjo.install"));

  Launcher(Path folder) {
    this(BUILT, folder);
  }

  Path home() {
    return folder.resolve("home");
  }

  ProcessBuilder command(String... args) {
    var words = new ArrayList<>(List.of(installation.resolve("bin", "banjo").toString()));
    words.addAll(List.of(args));
    var command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().remove("DISPLAY");
    command
        .environment()
        .putAll(
            Map.of(
                "BANJO_HOME", home().toString(),
                "JAVA_HOME", System.getProperty("java.home"),
                "LC_ALL", "C"));
    return command;
  }

  Outcome run(String... args) throws IOException, InterruptedException {
    return run(command(args));
  }

  Outcome run(ProcessBuilder command) throws IOException, InterruptedException {
    Path err = Files.createTempFile(folder, "err", ".txt");
    Process process = command.redirectError(err.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, Files.readString(err));
  }

  /// Runs a line of the shell, in which `$0` is the launcher.
  Outcome script(String line) throws IOException, InterruptedException {
    ProcessBuilder command = command();
    command.command(
        Stream.concat(Stream.of("sh", "-c", line), command.command().stream()).toList());
    return run(command);
  }

  /// Types a line as the manual shows it, and fails the test unless it succeeds with no warning.
  void type(String line) throws IOException, InterruptedException {
    Outcome outcome =
        script("BANJO=${0%/bin/banjo}; PATH=$BANJO/bin:$JAVA_HOME/bin:$PATH; " + line);
    assertThat(outcome.status()).as("%s gave %s", line, outcome).isZero();
    assertThat(outcome.err()).as(line).doesNotContain("banjo:");
  }

  record Outcome(int status, String out, String err) {}
}
