package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.api.fairy.Combination;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Rebirth;
import banjo.api.fairy.Rule;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Held;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// Gathers the rules that a problem names or whose pieces it uses, and refuses those that do not
/// combine.
final class RuleList {
  private final Rulebook rulebook;

  /// By id, so that the order in which a problem lists them changes nothing.
  private final Map<String, Rule> found = new TreeMap<>();

  private RuleList(Rulebook rulebook) {
    this.rulebook = rulebook;
  }

  static List<Rule> of(Problem problem, Rulebook rulebook) throws Refusal {
    var list = new RuleList(rulebook);
    for (String id : problem.stipulation().rules()) {
      list.add(id);
    }
    list.addPieces(problem.diagram());
    List<Rule> rules = List.copyOf(list.found.values());
    for (int i = 0; i < rules.size(); i++) {
      checkSetting(rules.get(i), problem);
      for (Rule other : rules.subList(i + 1, rules.size())) {
        checkPair(rules.get(i), other);
      }
    }
    return rules;
  }

  private void add(String id) throws Refusal {
    Rule rule = rulebook.rule(id).orElseThrow(() -> rulebook.missing(id));
    if (found.putIfAbsent(id, rule) == null && rule instanceof Combination combination) {
      for (String part : combination.parts()) {
        add(part);
      }
    }
  }

  private void addPieces(Diagram diagram) throws Refusal {
    var kinds = new ArrayList<String>();
    for (Piece piece : diagram.pieces().values()) {
      kinds.add(piece.kind());
    }
    for (var hand : List.of(diagram.attackerHand(), diagram.defenderHand())) {
      for (Held piece : hand.counts().keySet()) {
        kinds.add(piece.kind());
      }
    }
    for (var unseen : diagram.unseen()) {
      add(unseen.rule());
      if (unseen.kind() != null) {
        kinds.add(unseen.kind());
      }
    }
    for (String kind : kinds) {
      if (rulebook.kind(kind).isEmpty() || rulebook.rule(kind).isPresent()) {
        add(kind);
        if (!isPiece(found.get(kind))) {
          throw new Refusal(MESSAGES.get("rule.noPiece", kind));
        }
      }
    }
  }

  private static boolean isPiece(@Nullable Rule rule) {
    return rule instanceof FairyPiece
        || (rule instanceof Hiding hiding && hiding.hidden() == Hiding.Hidden.KIND);
  }

  private static void checkSetting(Rule rule, Problem problem) throws Refusal {
    Board board = problem.diagram().board();
    boolean hidesPlace = rule instanceof Hiding hiding && hiding.hidden() != Hiding.Hidden.KIND;
    if (rule instanceof Rebirth rebirth && rebirth.usesHomes() && !board.size().equals("9x9")) {
      throw new Refusal(MESSAGES.get("rule.needsHomes", name(rule), board.size()));
    }
    if (rule instanceof Combination named
        && !named.board().stream().allMatch(board.size()::equals)) {
      throw new Refusal(
          MESSAGES.get("rule.needsBoard", name(rule), named.board().orElseThrow(), board.size()));
    }
    if (board.endless() && (hidesPlace || !rule.allowsEndlessBoard())) {
      throw new Refusal(MESSAGES.get("rule.notEndless", name(rule)));
    }
    if (rule instanceof Hiding && problem.stipulation().retract() > 0) {
      throw new Refusal(MESSAGES.get("rule.notRetro", name(rule)));
    }
  }

  private static void checkPair(Rule one, Rule other) throws Refusal {
    String key = null;
    if (one instanceof Lending && other instanceof Lending) {
      key = "rule.twoLend";
    } else if (one instanceof Rebirth && other instanceof Rebirth) {
      key = "rule.twoRebirths";
    } else if (one.conflicts().contains(other.about().id())
        || other.conflicts().contains(one.about().id())
        || (one instanceof Hiding a && other instanceof Hiding b && a.hidden() == b.hidden())) {
      key = "rule.conflict";
    }
    if (key != null) {
      throw new Refusal(MESSAGES.get(key, name(one), name(other)));
    }
  }

  private static Text name(Rule rule) {
    return MESSAGES.get("rule.name", rule.about().name(), rule.about().id());
  }
}
