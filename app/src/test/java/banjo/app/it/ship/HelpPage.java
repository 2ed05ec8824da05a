package banjo.app.it.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// The examples on a page of the manual.
record HelpPage(String name) {
  private static final Pattern FILE =
      Pattern.compile(
          "^`([\\w./-]+\\.\\w+)`:?\n\n```\\w*\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern BLOCK =
      Pattern.compile("^```(\\w*)\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);

  /// Saves the page's files, and types its commands.
  void follow(Launcher banjo) throws IOException, InterruptedException {
    writeFiles(banjo.folder());
    for (String command : commands()) {
      banjo.type(command);
    }
  }

  /// Writes each block that stands under a file's name.
  void writeFiles(Path folder) throws IOException {
    for (MatchResult block : FILE.matcher(text()).results().toList()) {
      Path file = folder.resolve(block.group(1));
      Files.createDirectories(file.getParent());
      Files.writeString(file, block.group(2));
    }
  }

  /// The lines of the shell's blocks, in order.
  List<String> commands() throws IOException {
    return commands("banjo|javac|jar");
  }

  /// Those of them that run one of these programs.
  List<String> commands(String programs) throws IOException {
    return BLOCK
        .matcher(text())
        .results()
        .filter(block -> block.group(1).matches("|sh|shell|bash|console"))
        .flatMap(block -> block.group(2).lines())
        .map(line -> line.replaceFirst("^\\$ ", ""))
        .filter(line -> line.matches("(" + programs + ") .*"))
        .toList();
  }

  private String text() throws IOException {
    return Files.readString(Launcher.BUILT.resolve("help", name));
  }
}
