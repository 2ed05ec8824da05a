package banjo.api.authoring;

import banjo.api.text.Text;
import banjo.api.variant.Host;
import java.nio.file.Path;
import java.util.List;
import org.pf4j.ExtensionPoint;

/// Tests another plugin's extensions, for `banjo plugins check`.
public interface Checker extends ExtensionPoint {
  /// Tests those extensions of the subject that this checker understands, if there are any.
  ///
  /// @param host offers the subject's extensions beside those of the other plugins
  List<Finding> check(Subject subject, Host host);

  /// The plugin or pack under test.
  ///
  /// @param plugin its id, as in [Host.Offer#plugin]
  /// @param rules the ids of the rules that its descriptor declares
  record Subject(String plugin, Path file, List<String> rules) {}

  /// The outcome of one test. The text of a failure shows how to see it again.
  record Finding(boolean passed, Text text) {}
}
