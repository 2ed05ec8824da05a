package banjo.app.host;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/// Where Banjo's files are.
///
/// @param installation holds `plugins`, `extras`, `help` and `lib`, and may be read-only
/// @param user holds settings, installed plugins and recovered work, and may not exist yet
public record Folders(Path installation, Path user) {
  /// The folders of the running copy and of the user who started it.
  public static Folders ofThisUser() {
    return new Folders(
        thisInstallation(),
        userFolder(
            System.getenv(), System.getProperty("os.name"), System.getProperty("user.home")));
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
    return installation.resolve("bin", windows ? "banjo.cmd" : "banjo");
  }

  static Path userFolder(Map<String, String> variables, String system, String home) {
    if (system.startsWith("Windows")) {
      Path roaming = variable(variables, "APPDATA", Path.of(home, "AppData", "Roaming"));
      return variable(variables, "BANJO_HOME", roaming.resolve("Banjo"));
    }
    Path own = variable(variables, "HOME", Path.of(home));
    Path usual =
        system.startsWith("Mac")
            ? own.resolve("Library", "Application Support", "Banjo")
            : variable(variables, "XDG_DATA_HOME", own.resolve(".local", "share")).resolve("banjo");
    return variable(variables, "BANJO_HOME", usual);
  }

  private static Path variable(Map<String, String> variables, String name, Path otherwise) {
    String value = variables.getOrDefault(name, "");
    return (value.isEmpty() ? otherwise : Path.of(value)).toAbsolutePath();
  }

  private static Path thisInstallation() {
    String stated = System.getProperty("banjo.install");
    if (stated != null) {
      return Path.of(stated).toAbsolutePath();
    }
    try {
      Path jar = Path.of(Folders.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Objects.requireNonNull(Objects.requireNonNull(jar.getParent()).getParent());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
