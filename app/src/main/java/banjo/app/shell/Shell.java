package banjo.app.shell;

import banjo.app.host.Environment;
import java.nio.file.Path;
import java.util.List;

/// The window.
public final class Shell {
  private Shell() {}

  /// Starts loading what the window needs.
  public static void warmUp() {}

  /// Opens the window.
  public static void launch(Environment environment, List<Path> files) {}
}
