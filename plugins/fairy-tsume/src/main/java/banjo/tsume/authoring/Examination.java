package banjo.tsume.authoring;

import banjo.api.authoring.Checker.Finding;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Topic;
import banjo.api.fairy.Way;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// Every test of one entry of the catalogue.
final class Examination {
  private static final Messages MESSAGES = new Messages(Examination.class);

  private final Topic topic;
  private final Rulebook rulebook;
  private final Watchdog watchdog;

  Examination(Topic topic, Rulebook rulebook, Watchdog watchdog) {
    this.topic = topic;
    this.rulebook = rulebook;
    this.watchdog = watchdog;
  }

  List<Finding> findings() {
    try {
      return watchdog.guard(this::run);
    } catch (Refusal fault) {
      return List.of(finding(false, fault.text()));
    }
  }

  /// A lesson is replayed last, since a fault of its rule would only spoil it in puzzling ways.
  private List<Finding> run() throws Refusal {
    requireSoundDeclarations();
    var passed = new ArrayList<Text>();
    if (topic instanceof Rule rule) {
      int positions = new RandomTrials(rule, rulebook, watchdog).run();
      passed.add(MESSAGES.get("check.positions", positions));
    }
    Optional<String> lesson = topic.lesson();
    if (lesson.isEmpty()) {
      passed.add(MESSAGES.get("check.noLesson"));
    } else {
      var replay = new LessonReplay(rulebook, watchdog);
      List<Text> faults = replay.faults(lesson.get());
      if (!faults.isEmpty()) {
        return faults.stream().map(fault -> finding(false, fault)).toList();
      }
      passed.addAll(replay.report());
    }
    return List.of(finding(true, passed.stream().reduce(Text.of("%s %s")::with).orElseThrow()));
  }

  @SuppressWarnings("ReferenceEquality") // Two entries with one id are told apart by identity.
  private void requireSoundDeclarations() throws Refusal {
    Rulebook others = rulebook.without(entry -> entry.topic() == topic);
    Optional<Naming.Clash> clash = new Naming(others).of(topic);
    if (clash.isPresent()) {
      throw new Refusal(clash.get().text());
    }
    if (topic instanceof FairyPiece piece) {
      Kind kind = piece.kind();
      if (kind != piece.kind() || !kind.id().equals(topic.about().id())) {
        throw new Refusal(MESSAGES.get("check.kind"));
      }
      for (Way way : kind.ways()) {
        if (length(way) > Way.LIMIT) {
          throw new Refusal(MESSAGES.get("check.way", way, Way.LIMIT));
        }
      }
    }
  }

  private static int length(Way way) {
    return switch (way) {
      case Way.Leap(int right, int ahead, _) -> Math.max(Math.abs(right), Math.abs(ahead));
      case Way.Ride(int right, int ahead, _) -> Math.max(Math.abs(right), Math.abs(ahead));
      case Way.Hop(int right, int ahead, _, _) -> Math.max(Math.abs(right), Math.abs(ahead));
      case Way.Computed _, Way.Borrowed _ -> 0;
    };
  }

  private Finding finding(boolean passed, Text text) {
    return new Finding(passed, Text.of("%s: %s").with(topic.about().id(), text));
  }
}
