package banjo.api.authoring;

import banjo.api.text.Refusal;
import java.nio.file.Path;
import java.util.SequencedMap;
import org.pf4j.ExtensionPoint;

/// The Maven project that `banjo plugins new` writes.
public interface Template extends ExtensionPoint {
  /// The text of each file, by its path within the project.
  SequencedMap<String, String> files(Project project) throws Refusal;

  /// A new plugin, and the installed Banjo that it is built against.
  ///
  /// @param id the plugin's id
  /// @param apiVersion the version of this API
  /// @param libraries the folder of `banjo-api.jar`, `pf4j.jar`, `slf4j-api.jar` and `jspecify.jar`
  /// @param launcher the `banjo` command
  record Project(String id, String apiVersion, Path libraries, Path launcher) {}
}
