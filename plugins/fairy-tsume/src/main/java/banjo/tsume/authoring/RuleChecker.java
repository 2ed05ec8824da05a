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
import java.util.stream.Stream;
import org.pf4j.Extension;
import org.pf4j.ExtensionPoint;

/// `banjo plugins check`, for fairy rules, pieces and lessons.
@Extension
public final class RuleChecker implements Checker {
  private static final Messages MESSAGES = new Messages(RuleChecker.class);

  /// How long one position may take. It needs milliseconds.
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @Override
  public List<Finding> check(Subject subject, Host host) {
    var topics = new ArrayList<Topic>();
    boolean onlyFairy = true;
    for (var offer : host.extensions(ExtensionPoint.class)) {
      if (offer.plugin().equals(subject.plugin())) {
        switch (offer.extension()) {
          case Catalogue catalogue -> topics.addAll(catalogue.topics());
          case Rule rule -> topics.add(rule);
          default -> onlyFairy = false;
        }
      }
    }
    Rulebook others = Rulebook.of(host).without(entry -> entry.plugin().equals(subject.plugin()));
    var findings = new ArrayList<>(descriptor(subject.rules(), topics, onlyFairy));
    findings.addAll(check(subject.plugin(), topics, others, PATIENCE));
    return findings;
  }

  /// Where the descriptor's list of rules differs from the truth.
  ///
  /// @param onlyFairy false if the list may also hold the rules of another game
  static List<Finding> descriptor(List<String> listed, List<Topic> topics, boolean onlyFairy) {
    List<String> real =
        topics.stream().filter(Rule.class::isInstance).map(rule -> rule.about().id()).toList();
    return Stream.concat(
            real.stream()
                .filter(id -> !listed.contains(id))
                .map(id -> MESSAGES.get("check.descriptor", id)),
            listed.stream()
                .filter(id -> onlyFairy && !real.contains(id))
                .map(id -> MESSAGES.get("check.absent", id)))
        .map(fault -> new Finding(false, fault))
        .toList();
  }

  /// One finding for each entry that passes, and one for each fault.
  ///
  /// @param others what the other plugins offer
  static List<Finding> check(
      String plugin, List<Topic> topics, Rulebook others, Duration patience) {
    var findings = new ArrayList<Finding>();
    Rulebook rulebook = others;
    for (Topic topic : topics) {
      rulebook = rulebook.with(plugin, topic);
    }
    for (Topic topic : topics) {
      findings.addAll(new Examination(topic, rulebook, new Watchdog(patience)).findings());
    }
    return findings;
  }
}
