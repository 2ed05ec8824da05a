package banjo.app.plugins;

import banjo.api.text.Text;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/// What a plugin or pack says of itself, known without running any of its code.
///
/// @param rules the id of each rule, with its other names
/// @param commands the name of each subcommand, with its summary
public record Descriptor(
    String id,
    String version,
    Text name,
    Text summary,
    String author,
    List<VariantCard> variants,
    Map<String, Text> commands,
    SequencedMap<String, List<String>> rules) {

  /// All that is known of a file that cannot be read.
  static Descriptor unreadable(Path file) {
    String id = String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.pack)?\\.[a-z]+$", "");
    return new Descriptor(
        id, "", Text.of(id), Text.of(""), "", List.of(), Map.of(), new TreeMap<>());
  }

  boolean hasRule(String idOrName) {
    return Stream.concat(rules.keySet().stream(), rules.values().stream().flatMap(List::stream))
        .map(Descriptor::folded)
        .anyMatch(folded(idOrName)::equals);
  }

  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[-_ ]", "");
  }
}
