package banjo.alkkagi.match;

import banjo.api.alkkagi.HouseRule;
import banjo.api.text.Text;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/// Another plugin's house rule. If it throws, its plugin is blamed once and the game goes on
/// without it.
public final class InstalledRule {
  private final HouseRule rule;
  private final Consumer<Throwable> blame;
  private final AtomicBoolean failed = new AtomicBoolean();
  private final String id;

  InstalledRule(HouseRule rule, Consumer<Throwable> blame) {
    this.rule = rule;
    this.blame = blame;
    id = ask(HouseRule::id, rule.getClass().getName());
  }

  /// The name that records know it by.
  public String id() {
    return id;
  }

  /// Its name for people.
  public Text name() {
    return words(HouseRule::name, Text.of(id));
  }

  /// What it changes.
  public Text summary() {
    return words(HouseRule::summary, Text.of(""));
  }

  boolean failed() {
    return failed.get();
  }

  Set<String> requires() {
    return ask(HouseRule::requires, Set.of());
  }

  boolean hasStones() {
    return ask(r -> r.stones().isPresent(), false);
  }

  Text words(Function<HouseRule, Text> question, Text otherwise) {
    return locale -> ask(r -> question.apply(r).in(locale), otherwise.in(locale));
  }

  <T> T ask(Function<HouseRule, T> question, T otherwise) {
    if (failed()) {
      return otherwise;
    }
    try {
      return Objects.requireNonNull(question.apply(rule), "A house rule answered null");
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError fault) {
      if (failed.compareAndSet(false, true)) {
        blame.accept(fault);
      }
      return otherwise;
    }
  }
}
