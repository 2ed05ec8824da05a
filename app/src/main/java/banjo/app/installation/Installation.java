package banjo.app.installation;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;

/// The running copy of Banjo.
public final class Installation {
  private Installation() {}

  /// The folder that holds `lib`, `plugins`, `extras`, `fonts` and `help`. A launcher states it;
  /// after a bare `java -jar`, it is the one above the jar's.
  public static Path folder() {
    String stated = System.getProperty("banjo.install");
    if (stated != null) {
      return Path.of(stated).toAbsolutePath();
    }
    try {
      Path jar =
          Path.of(Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Objects.requireNonNull(Objects.requireNonNull(jar.getParent()).getParent());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
