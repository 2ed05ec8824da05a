package banjo.app.host;

import banjo.app.installation.Installation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/// Where Banjo's files are.
///
/// @param installation holds `plugins`, `extras`, `help` and `lib`, and may be read-only
/// @param user holds settings, installed plugins and recovered work, and may not exist yet
public record Folders(Path installation, Path user) {
  /// The folders of the running copy and of the user who started it.
  public static Folders ofThisUser() {
    return of(Installation.folder(), System.getenv(), System.getProperty("os.name"));
  }

  /// A portable copy keeps the user's files inside itself, if it can be written to.
  static Folders of(Path installation, Map<String, String> variables, String system) {
    Path portable = installation.resolve("portable");
    Path usual = Files.isWritable(portable) ? portable : usualFolder(variables, system);
    return new Folders(installation, variable(variables, "BANJO_HOME", usual));
  }

  /// The manual.
  public Path help() {
    return installation.resolve("help");
  }

  /// The jars that a plugin is compiled against.
  public Path libraries() {
    return installation.resolve("lib");
  }

  /// The `banjo` command.
  public Path launcher() {
    boolean windows = System.getProperty("os.name").startsWith("Windows");
    String packaged = System.getProperty("jpackage.app-path");
    Path usual =
        packaged == null
            ? installation.resolve("bin", windows ? "banjo.cmd" : "banjo")
            : Path.of(packaged).resolveSibling(windows ? "banjo-cli.exe" : "banjo-cli");
    return Path.of(System.getProperty("banjo.launcher", usual.toString()));
  }

  private static Path usualFolder(Map<String, String> variables, String system) {
    Path home = Path.of(System.getProperty("user.home"));
    if (system.startsWith("Windows")) {
      return variable(variables, "APPDATA", home.resolve("AppData", "Roaming")).resolve("Banjo");
    }
    Path own = variable(variables, "HOME", home);
    return system.startsWith("Mac")
        ? own.resolve("Library", "Application Support", "Banjo")
        : variable(variables, "XDG_DATA_HOME", own.resolve(".local", "share")).resolve("banjo");
  }

  private static Path variable(Map<String, String> variables, String name, Path otherwise) {
    String value = variables.getOrDefault(name, "");
    return (value.isEmpty() ? otherwise : Path.of(value)).toAbsolutePath();
  }
}
