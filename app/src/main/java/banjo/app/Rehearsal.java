package banjo.app;

import banjo.api.text.Refusal;
import banjo.app.cli.Cli;
import banjo.app.host.Environment;
import banjo.app.shell.DryRun;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/// Does what a start does, so that the build can record it in the JVM's ahead-of-time cache.
///
/// Each line of the script is `window`, `load` and a package that only a display would load,
/// `class` and some such classes, or the arguments of a subcommand.
public final class Rehearsal {
  private Rehearsal() {}

  /// Follows the script in the file that is named, and exits with 1 if a subcommand failed.
  public static void main(String[] args) throws IOException, Refusal {
    int status = 0;
    load(Main.class.getName());
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      String[] words = line.split(" ", -1);
      switch (words[0]) {
        case "", "#" -> {}
        case "window" -> DryRun.of(Environment.ofThisUser());
        case "load" -> loadPackage(words[1]);
        case "class" -> Arrays.stream(words).skip(1).forEach(Rehearsal::load);
        default -> status |= Cli.onStandardStreams(Environment.ofThisUser()).run(words);
      }
    }
    System.exit(status);
  }

  private static void loadPackage(String name) throws IOException {
    Path folder = Path.of(URI.create("jrt:/java.desktop/" + name.replace('.', '/')));
    if (Files.isDirectory(folder)) {
      try (var files = Files.newDirectoryStream(folder, "*.class")) {
        files.forEach(file -> load((name + "." + file.getFileName()).replace(".class", "")));
      }
    }
  }

  private static void load(String name) {
    try {
      Class.forName(name, false, Rehearsal.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError _) {
      // The cache does without it.
    }
  }
}
