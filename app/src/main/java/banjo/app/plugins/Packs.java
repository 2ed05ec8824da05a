package banjo.app.plugins;

import banjo.api.authoring.PackLoader;
import banjo.api.authoring.PackLoader.Pack;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.api.variant.Host.Offer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/// The packs that run, as read by the plugins' [PackLoader]s.
final class Packs {
  private static final Messages MESSAGES = new Messages(Packs.class);

  private final List<Pack> running = new ArrayList<>();
  private final List<Offer<PackLoader>> loaders;
  private final Function<String, Host> hosts;

  Packs(List<Offer<PackLoader>> loaders, Function<String, Host> hosts) {
    this.loaders = loaders;
    this.hosts = hosts;
  }

  /// Reads packs into the roster. One may use another's pieces, so those that are refused are tried
  /// again whenever another has been read.
  void enter(List<Path> files, Roster roster) {
    var waiting = new ArrayList<>(files);
    var refused = new LinkedHashMap<Path, Text>();
    while (refused.size() < waiting.size()) {
      Path file = waiting.get(refused.size());
      try {
        Pack pack = read(file);
        if (roster.enterPack(describe(pack), file).running()) {
          running.add(pack);
        }
        waiting.remove(file);
        refused.clear();
      } catch (Refusal refusal) {
        refused.put(file, Faults.copy(refusal.text()));
      }
    }
    refused.forEach((file, why) -> roster.enterUnreadable(file, false, why));
  }

  <T> List<Offer<T>> extensions(Class<T> type) {
    return running.stream()
        .flatMap(pack ->
            pack.extensions().stream()
                .filter(type::isInstance)
                .map(extension -> new Offer<>(pack.id(), type.cast(extension))))
        .toList();
  }

  /// The first loader that takes a file has it; if none does, the first one's refusal stands.
  private Pack read(Path file) throws Refusal {
    var refusals = new ArrayList<Refusal>();
    for (Offer<PackLoader> loader : loaders) {
      try {
        return loader.extension().load(file, hosts.apply(loader.plugin()));
      } catch (Refusal refusal) {
        refusals.add(refusal);
      } catch (RuntimeException | LinkageError | StackOverflowError fault) {
        refusals.add(new Refusal(MESSAGES.get("blame", loader.plugin(), Faults.describe(fault))));
      }
    }
    throw refusals.isEmpty() ? new Refusal(MESSAGES.get("pack.noLoader")) : refusals.getFirst();
  }

  private static Descriptor describe(Pack pack) throws Refusal {
    return new Descriptor(
        Versions.requireId(pack.id()),
        Versions.requireVersion(pack.version()),
        Faults.copy(pack.name()),
        Faults.copy(pack.summary()),
        pack.author(),
        List.of(),
        Map.of(),
        new LinkedHashMap<>(pack.rules()));
  }
}
