package banjo.app.plugins;

import banjo.api.authoring.Checker.Finding;
import banjo.api.text.Messages;
import banjo.api.variant.Subcommand;
import banjo.api.variant.Variant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import org.pf4j.ExtensionPoint;

/// Checks that a descriptor lists the variants and subcommands that its jar has, and no others.
final class Declarations {
  private static final Messages MESSAGES = new Messages(Declarations.class);

  private Declarations() {}

  static List<Finding> check(Plugins among, Descriptor plugin) {
    var findings = new ArrayList<Finding>();
    findings.addAll(
        compare(
            "variants",
            plugin.variants().stream().map(VariantCard::id).toList(),
            offered(among, plugin, Variant.class, Variant::id)));
    findings.addAll(
        compare(
            "commands",
            plugin.commands().keySet(),
            offered(among, plugin, Subcommand.class, Subcommand::name)));
    return findings;
  }

  private static <T extends ExtensionPoint> List<String> offered(
      Plugins among, Descriptor plugin, Class<T> type, Function<T, String> name) {
    return among.extensions(type).stream()
        .filter(offer -> offer.plugin().equals(plugin.id()))
        .map(offer -> name.apply(offer.extension()))
        .toList();
  }

  private static List<Finding> compare(String key, Collection<String> declared, List<String> real) {
    return new TreeSet<>(declared).equals(new TreeSet<>(real))
        ? List.of()
        : List.of(new Finding(false, MESSAGES.get("check.declared", key, String.join(" ", real))));
  }
}
