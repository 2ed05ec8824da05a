package banjo.app.plugins;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import org.pf4j.DefaultVersionManager;
import org.pf4j.VersionManager;

/// The ids and version numbers of plugins, and of the API.
public final class Versions {
  /// The version of the API that this Banjo offers.
  public static final String API = "1.1.0";

  private static final Messages MESSAGES = new Messages(Versions.class);
  private static final VersionManager SEMVER = new DefaultVersionManager();

  private Versions() {}

  /// Refuses an id that could not serve as a file's name on every system.
  public static String requireId(String id) throws Refusal {
    if (!id.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,63}")) {
      throw new Refusal(MESSAGES.get("bad.id", id));
    }
    return id;
  }

  static String requireVersion(String version) throws Refusal {
    try {
      SEMVER.compareVersions(version, API);
      return version;
    } catch (RuntimeException e) {
      throw new Refusal(MESSAGES.get("bad.version", version), e);
    }
  }

  /// Whether a version is in a range. `1.0.0-SNAPSHOT` counts as `1.0.0`, and a bare version as a
  /// range means that one or a later one.
  static boolean meets(String version, String range) throws Refusal {
    try {
      String expression = range.matches("\\d+\\.\\d+\\.\\d+") ? ">=" + range : range;
      return SEMVER.checkVersionConstraint(version.replaceFirst("[-+].*", ""), expression);
    } catch (RuntimeException e) {
      throw new Refusal(MESSAGES.get("bad.range", range), e);
    }
  }

  static int compare(String first, String second) {
    return SEMVER.compareVersions(first, second);
  }
}
