package banjo.api.variant;

import org.pf4j.ExtensionPoint;

/// A subcommand of `banjo`. The jar's descriptor lists its name, so that no other plugin is loaded
/// to find it.
public interface Subcommand extends ExtensionPoint {
  /// The word after `banjo`.
  String name();

  /// A new picocli `@Command` object: a `Callable<Integer>` that gives the exit status, or a group
  /// of them. The shell adds `--json` and `--help`, and prints a thrown [banjo.api.text.Refusal].
  Object command(Terminal terminal);
}
