package banjo.tsume.authoring;

import banjo.api.authoring.Checker;
import banjo.api.fairy.Catalogue;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Topic;
import banjo.api.text.Messages;
import banjo.api.variant.Host;
import banjo.tsume.game.Rulebook;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pf4j.Extension;

/// `banjo plugins check`, for fairy rules, pieces and lessons.
@Extension
public final class RuleChecker implements Checker {
  private static final Messages MESSAGES = new Messages(RuleChecker.class);

  /// How long one position may take. It needs milliseconds.
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @Override
  public List<Finding> check(Subject subject, Host host) {
    var topics = new ArrayList<Topic>();
    for (var offer : host.extensions(Catalogue.class)) {
      if (offer.plugin().equals(subject.plugin())) {
        topics.addAll(offer.extension().topics());
      }
    }
    for (var offer : host.extensions(Rule.class)) {
      if (offer.plugin().equals(subject.plugin())) {
        topics.add(offer.extension());
      }
    }
    Rulebook others = Rulebook.of(host).without(entry -> entry.plugin().equals(subject.plugin()));
    return check(subject, topics, others, PATIENCE);
  }

  /// One finding for each entry that passes, and one for each fault.
  ///
  /// @param others what the other plugins offer
  static List<Finding> check(
      Subject subject, List<Topic> topics, Rulebook others, Duration patience) {
    var findings = new ArrayList<Finding>();
    List<String> rules =
        topics.stream().filter(Rule.class::isInstance).map(rule -> rule.about().id()).toList();
    if (!Set.copyOf(rules).equals(Set.copyOf(subject.rules()))) {
      findings.add(new Finding(false, MESSAGES.get("check.descriptor", String.join(" ", rules))));
    }
    Rulebook rulebook = others;
    for (Topic topic : topics) {
      rulebook = rulebook.with(subject.plugin(), topic);
    }
    for (Topic topic : topics) {
      findings.addAll(new Examination(topic, rulebook, new Watchdog(patience)).findings());
    }
    return findings;
  }
}
