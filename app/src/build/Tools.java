import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/// Running programs and handling folders, for the steps of the build that Maven has no plugin for.
final class Tools {
  private Tools() {}

  static Path jdk(String tool) {
    return Path.of(System.getProperty("java.home"), "bin", tool);
  }

  /// A command from words, and collections of words.
  static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(
        Arrays.stream(words)
            .flatMap(word -> word instanceof Collection<?> many ? many.stream() : Stream.of(word))
            .map(String::valueOf)
            .toList());
  }

  static void run(Object... words) throws IOException, InterruptedException {
    ProcessBuilder command = command(words).inheritIO();
    if (command.start().waitFor() != 0) {
      throw new IOException("Failed: " + String.join(" ", command.command()));
    }
  }

  /// A folder and all that is in it, each folder before its contents.
  static List<Path> tree(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.sorted().toList();
    }
  }

  static List<Path> jars(Path folder) throws IOException {
    return tree(folder).stream().filter(file -> file.toString().endsWith(".jar")).toList();
  }

  static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    for (Path path : tree(from)) {
      Files.copy(path, to.resolve(from.relativize(path)));
    }
  }

  /// Makes a folder exist, and be empty.
  static Path fresh(Path folder) throws IOException {
    if (Files.exists(folder)) {
      for (Path path : tree(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
        path.toFile().setWritable(true);
        Files.delete(path);
      }
    }
    return Files.createDirectories(folder);
  }
}
