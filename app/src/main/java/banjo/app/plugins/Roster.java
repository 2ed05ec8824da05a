package banjo.app.plugins;

import static banjo.app.plugins.Listing.State.DISABLED;
import static banjo.app.plugins.Listing.State.FAILED;
import static banjo.app.plugins.Listing.State.RUNNING;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.pf4j.PluginDependency;

/// Decides from descriptors alone which plugins may run together. Of two that clash, the one that
/// was entered first runs.
final class Roster {
  private static final Messages MESSAGES = new Messages(Roster.class);

  private final List<Listing> listings = new ArrayList<>();
  private final Map<String, Path> files = new HashMap<>();
  private final Function<Listing, Optional<Listing>> veto;

  /// @param veto gives a plugin's listing if it is disabled, or has failed to start
  Roster(Function<Listing, Optional<Listing>> veto) {
    this.veto = veto;
  }

  List<Listing> listings() {
    return List.copyOf(listings);
  }

  Optional<Listing> running(String plugin) {
    return listings.stream().filter(l -> l.running() && l.id().equals(plugin)).findFirst();
  }

  /// Enters jars in their order, but each after those that it depends on.
  void enterJars(List<Jar> jars, Set<Path> bundled) {
    jars.forEach(jar -> files.putIfAbsent(jar.id(), jar.file()));
    var waiting = new ArrayList<>(jars);
    while (!waiting.isEmpty()) {
      Jar next =
          waiting.stream().filter(j -> !waits(j, waiting)).findFirst().orElse(waiting.getFirst());
      waiting.remove(next);
      enter(next.descriptor(), next.file(), bundled.contains(next.file()), obstacle(next));
    }
  }

  Listing enterPack(Descriptor descriptor, Path file) {
    files.putIfAbsent(descriptor.id(), file);
    return enter(descriptor, file, false, Optional.empty());
  }

  void enterUnreadable(Path file, boolean bundled, Text why) {
    var listing = new Listing(Descriptor.unreadable(file), file, bundled, FAILED, Optional.of(why));
    listings.add(veto.apply(listing).filter(l -> l.state() == DISABLED).orElse(listing));
  }

  private Listing enter(
      Descriptor descriptor, Path file, boolean bundled, Optional<Text> obstacle) {
    var hopeful = new Listing(descriptor, file, bundled, RUNNING, Optional.empty());
    Path first = files.getOrDefault(descriptor.id(), file);
    Listing listing =
        first.equals(file)
            ? veto.apply(hopeful)
                .or(() -> obstacle.or(() -> clash(descriptor)).map(t -> hopeful.stopped(FAILED, t)))
                .orElse(hopeful)
            : hopeful.stopped(FAILED, MESSAGES.get("clash.id", descriptor.id(), first));
    listings.add(listing);
    return listing;
  }

  private static boolean waits(Jar jar, List<Jar> waiting) {
    return jar.dependencies().stream()
        .anyMatch(needed -> waiting.stream().anyMatch(j -> j.id().equals(needed.getPluginId())));
  }

  private Optional<Text> obstacle(Jar jar) {
    try {
      jar.requireFit();
      for (PluginDependency dependency : jar.dependencies()) {
        require(dependency);
      }
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(refusal.text());
    }
  }

  private void require(PluginDependency dependency) throws Refusal {
    String id = dependency.getPluginId();
    String range = dependency.getPluginVersionSupport();
    Optional<String> version = running(id).map(listing -> listing.descriptor().version());
    if (version.isEmpty() && !dependency.isOptional()) {
      throw new Refusal(MESSAGES.get(files.containsKey(id) ? "needs.idle" : "needs.missing", id));
    }
    if (version.isPresent() && !Versions.meets(version.get(), range)) {
      throw new Refusal(MESSAGES.get("needs.version", id, range, version.get()));
    }
  }

  private Optional<Text> clash(Descriptor newcomer) {
    return listings.stream()
        .filter(Listing::running)
        .flatMap(other -> clash(newcomer, other.descriptor()).stream())
        .findFirst();
  }

  /// Why a newcomer cannot run beside another plugin.
  static Optional<Text> clash(Descriptor newcomer, Descriptor other) {
    return shared("clash.rule", newcomer.rules(), other.rules(), other)
        .or(() -> shared("clash.command", newcomer.commands(), other.commands(), other));
  }

  private static Optional<Text> shared(
      String message, Map<String, ?> ours, Map<String, ?> theirs, Descriptor other) {
    return ours.keySet().stream()
        .filter(theirs::containsKey)
        .findFirst()
        .map(key -> MESSAGES.get(message, key, other.id()));
  }
}
