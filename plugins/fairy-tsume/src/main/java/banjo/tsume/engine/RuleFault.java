package banjo.tsume.engine;

import banjo.api.fairy.Rule;

/// A rule's own code threw.
public final class RuleFault extends RuntimeException {
  private final String rule;

  RuleFault(String rule, Throwable cause) {
    super("The rule " + rule + " failed: " + cause, cause);
    this.rule = rule;
  }

  /// The fault of a rule, unless it came from another rule's hook that this one relied on.
  static RuleFault of(Rule rule, Throwable cause) {
    return of(rule.about().id(), cause);
  }

  static RuleFault of(String rule, Throwable cause) {
    return cause instanceof RuleFault fault ? fault : new RuleFault(rule, cause);
  }

  /// The id of the rule.
  public String rule() {
    return rule;
  }
}
