package banjo.app.plugins;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// The files that there are, each kind in its order of precedence: bundled, on trial, installed. Of
/// two installed jars with one id, the higher version comes first.
record Scan(List<Jar> jars, Map<Path, Text> unreadable, List<Path> packs, Set<Path> bundled) {

  /// @param candidate a file on trial, which stands in for a bundled jar with its id
  static Scan of(List<Path> bundled, Optional<Path> candidate, List<Path> installed) {
    var scan =
        new Scan(new ArrayList<>(), new LinkedHashMap<>(), new ArrayList<>(), Set.copyOf(bundled));
    scan.jars.addAll(scan.read(bundled));
    for (Jar jar : scan.read(candidate.stream().toList())) {
      scan.jars.removeIf(other -> other.id().equals(jar.id()));
      scan.jars.add(jar);
    }
    Comparator<Jar> newestFirst =
        (a, b) -> Versions.compare(b.descriptor().version(), a.descriptor().version());
    scan.read(installed).stream()
        .sorted(Comparator.comparing(Jar::id).thenComparing(newestFirst))
        .forEach(scan.jars::add);
    return scan;
  }

  Jar jar(Path file) {
    return jars.stream().filter(jar -> jar.file().equals(file)).findFirst().orElseThrow();
  }

  private List<Jar> read(List<Path> files) {
    var read = new ArrayList<Jar>();
    for (Path file : files) {
      try {
        if (Shelf.isPack(file)) {
          packs.add(file);
        } else {
          read.add(Jar.read(file));
        }
      } catch (Refusal refusal) {
        unreadable.put(file, refusal.text());
      }
    }
    return read;
  }
}
