package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.api.fairy.About;
import banjo.api.fairy.Catalogue;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Topic;
import banjo.api.text.Refusal;
import banjo.api.variant.Host;
import banjo.tsume.engine.Rules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// The rules and pieces that are installed. It holds other plugins' objects, so make a new one when
/// the plugins change.
public final class Rulebook {
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<String, Kind> kinds = new LinkedHashMap<>();
  private final Function<String, Optional<String>> absentPlugin;

  /// The rules compiled last, with their tables. Problems in a row mostly share them.
  private volatile @Nullable Rules lastCompiled;

  /// An entry of the catalogue, with the id of the plugin that offers it.
  public record Entry(String plugin, About about, Topic topic) {}

  private Rulebook(Function<String, Optional<String>> absentPlugin) {
    this.absentPlugin = absentPlugin;
    Kind.SHOGI.forEach(kind -> kinds.put(kind.id(), kind));
  }

  /// What the running plugins offer. A plugin that throws here is blamed and left out.
  public static Rulebook of(Host host) {
    var book = new Rulebook(host::pluginWithRule);
    for (var offer : host.extensions(Catalogue.class)) {
      guarded(
          host, offer, () -> offer.extension().topics().forEach(t -> book.add(offer.plugin(), t)));
    }
    for (var offer : host.extensions(Rule.class)) {
      guarded(host, offer, () -> book.add(offer.plugin(), offer.extension()));
    }
    return book;
  }

  /// Exactly these entries.
  public static Rulebook of(Collection<? extends Topic> topics) {
    var book = new Rulebook(_ -> Optional.empty());
    topics.forEach(topic -> book.add("", topic));
    return book;
  }

  /// This book without some of its entries.
  public Rulebook without(Predicate<Entry> unwanted) {
    var book = new Rulebook(absentPlugin);
    entries().stream()
        .filter(unwanted.negate())
        .forEach(entry -> book.add(entry.plugin(), entry.topic()));
    return book;
  }

  /// This book with one more entry.
  public Rulebook with(String plugin, Topic topic) {
    Rulebook book = without(_ -> false);
    book.add(plugin, topic);
    return book;
  }

  private static void guarded(Host host, Host.Offer<?> offer, Runnable reading) {
    try {
      reading.run();
    } catch (RuntimeException | LinkageError e) {
      host.blame(offer.plugin(), e);
    }
  }

  private void add(String plugin, Topic topic) {
    About about = topic.about();
    if (topic instanceof FairyPiece piece) {
      kinds.putIfAbsent(piece.kind().id(), piece.kind());
    }
    entries.putIfAbsent(about.id(), new Entry(plugin, about, topic));
  }

  Rules compiled(Rules.Source source, List<Rule> list) {
    Rules rules = lastCompiled;
    if (rules == null || !rules.source().equals(source) || !rules.all(Rule.class).equals(list)) {
      rules = new Rules(source, list);
      lastCompiled = rules;
    }
    return rules;
  }

  /// Every entry, in the order in which the plugins gave them.
  public List<Entry> entries() {
    return List.copyOf(entries.values());
  }

  public Optional<Entry> entry(String id) {
    return Optional.ofNullable(entries.get(id));
  }

  public Optional<Rule> rule(String id) {
    return entry(id).map(entry -> entry.topic() instanceof Rule rule ? rule : null);
  }

  /// The rule with this id, if it hides pieces.
  public Optional<Hiding> hiding(String id) {
    return rule(id).map(rule -> rule instanceof Hiding hiding ? hiding : null);
  }

  /// The fourteen kinds of shogi, then the fairy ones.
  public List<Kind> kinds() {
    return new ArrayList<>(kinds.values());
  }

  public Optional<Kind> kind(String id) {
    return Optional.ofNullable(kinds.get(id));
  }

  /// The plugin to install or enable for a rule or piece that is not here, if one is known.
  public Optional<String> pluginFor(String idOrName) {
    return absentPlugin.apply(idOrName);
  }

  /// The refusal for a rule or piece that is not here, naming the plugin that has it.
  public Refusal missing(String idOrName) {
    return new Refusal(
        pluginFor(idOrName)
            .map(plugin -> MESSAGES.get("rule.needsPlugin", idOrName, plugin))
            .orElseGet(() -> MESSAGES.get("rule.unknown", idOrName)));
  }
}
