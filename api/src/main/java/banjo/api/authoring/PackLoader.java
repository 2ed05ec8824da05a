package banjo.api.authoring;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import java.nio.file.Path;
import java.util.List;
import java.util.SequencedMap;
import org.pf4j.ExtensionPoint;

/// Reads packs: YAML files that are installed and listed like plugins, and run no code.
public interface PackLoader extends ExtensionPoint {
  /// Reads a pack. The shell reads every pack again whenever the plugins change.
  ///
  /// @param host offers the extensions of every jar, and of the packs that have been read so far
  /// @throws Refusal with the line and the cause, if the file is not a good pack
  Pack load(Path file, Host host) throws Refusal;

  /// What a pack holds.
  ///
  /// @param id lower-case letters, digits, dots and hyphens
  /// @param version three numbers, such as `1.0.0`
  /// @param rules the id of each rule or piece that it defines, with its other names
  /// @param extensions what [Host#extensions] offers in its name
  record Pack(
      String id,
      String version,
      Text name,
      Text summary,
      String author,
      SequencedMap<String, List<String>> rules,
      List<ExtensionPoint> extensions) {}
}
