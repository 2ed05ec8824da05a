package banjo.alkkagi.match;

import banjo.api.alkkagi.HouseRule;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.Host;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// The house rules that are installed, and which of them go together.
public final class Rulebook {
  private static final Messages MESSAGES = new Messages(Rulebook.class);

  private final Host host;
  private final Map<String, InstalledRule> rules = new LinkedHashMap<>();

  /// The rules that the running plugins offer now.
  public Rulebook(Host host) {
    this.host = host;
    for (Host.Offer<HouseRule> offer : host.extensions(HouseRule.class)) {
      var rule = new InstalledRule(offer.extension(), fault -> host.blame(offer.plugin(), fault));
      rules.putIfAbsent(rule.id(), rule);
    }
  }

  /// The rules to choose from, those with stones first.
  public List<InstalledRule> all() {
    return rules.values().stream()
        .filter(rule -> !rule.failed())
        .sorted((a, b) -> Boolean.compare(b.hasStones(), a.hasStones()))
        .toList();
  }

  /// Combines the rules with these ids, or says which is missing or does not fit.
  public Rules combine(Collection<String> ids) throws Refusal {
    var chosen = new ArrayList<InstalledRule>();
    for (String id : withRequired(ids)) {
      InstalledRule rule = rules.get(id);
      if (rule == null) {
        throw new Refusal(
            host.pluginWithRule(id)
                .map(plugin -> MESSAGES.get("rule.inPlugin", id, plugin))
                .orElse(MESSAGES.get("rule.missing", id)));
      }
      chosen.add(rule);
    }
    List<InstalledRule> sets = chosen.stream().filter(InstalledRule::hasStones).toList();
    if (sets.size() > 1) {
      throw new Refusal(MESSAGES.get("rule.twoSets", sets.get(0).name(), sets.get(1).name()));
    }
    return new Rules(chosen);
  }

  /// Switches a rule on with those that it requires, in place of any other set of stones.
  public Rules with(Rules chosen, String id) throws Refusal {
    Set<String> ids = withRequired(List.of(id));
    Rules kept = chosen;
    if (!combine(ids).hasGoStones()) {
      for (InstalledRule rule : chosen.all()) {
        if (rule.hasStones() && !ids.contains(rule.id())) {
          kept = without(kept, rule.id());
        }
      }
    }
    ids.addAll(kept.ids());
    return combine(ids);
  }

  /// Switches a rule off with those that require it.
  public Rules without(Rules chosen, String id) {
    return new Rules(
        chosen.all().stream()
            .filter(rule -> !withRequired(List.of(rule.id())).contains(id))
            .toList());
  }

  private Set<String> withRequired(Collection<String> ids) {
    var all = new HashSet<String>();
    var waiting = new ArrayList<>(ids);
    while (!waiting.isEmpty()) {
      String id = waiting.removeLast();
      InstalledRule rule = rules.get(id);
      if (all.add(id) && rule != null) {
        waiting.addAll(rule.requires());
      }
    }
    return all;
  }
}
