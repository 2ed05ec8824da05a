package banjo.alkkagi.match;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.HouseRule;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.StoneSet;
import banjo.api.alkkagi.Turn;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/// The house rules of one game, combined.
public final class Rules {
  /// The ordinary game.
  public static final Rules NONE = new Rules(List.of());

  /// The most stones that a side starts with.
  public static final int MOST_STONES = 13;

  private static final Messages MESSAGES = new Messages(Rules.class);
  private static final StoneSet GO = (side, count) -> Collections.nCopies(count, Kind.go(side));

  private final List<InstalledRule> rules;

  Rules(List<InstalledRule> rules) {
    this.rules = rules.stream().sorted(Comparator.comparing(InstalledRule::id)).toList();
  }

  /// The rules, in the order of their ids.
  public List<InstalledRule> all() {
    return rules;
  }

  /// Their ids, in order.
  public List<String> ids() {
    return rules.stream().map(InstalledRule::id).toList();
  }

  /// The board that they make.
  public Board board() {
    Board board = Board.GO;
    for (InstalledRule rule : rules) {
      Board given = board;
      board = rule.ask(r -> r.board(given), given);
    }
    return board;
  }

  /// One side's stones.
  public List<Kind> kinds(Side side, int count) {
    List<Kind> plain =
        Collections.nCopies(count, Kind.go(side).sized(Math.min(0.5, largestRadius()), 1));
    return stoneRule()
        .map(rule -> rule.ask(r -> checked(setOf(r).kinds(side, count), count), plain))
        .orElse(plain);
  }

  /// The kind with an id, or a Go stone if the set has none.
  public Kind kind(Side side, String id) {
    for (int count = MOST_STONES; count >= 3 && !hasGoStones(); count--) {
      for (Kind kind : kinds(side, count)) {
        if (kind.id().equals(id)) {
          return kind;
        }
      }
    }
    return Kind.go(side);
  }

  /// Refuses if one of them has thrown, since an outcome reached without it cannot be trusted.
  public void checkSound() throws Refusal {
    for (InstalledRule rule : rules) {
      if (rule.failed()) {
        throw new Refusal(MESSAGES.get("rule.failed", rule.id()));
      }
    }
  }

  /// What a side is called.
  public Text name(Side side) {
    return stoneRule()
        .map(rule -> rule.words(r -> setOf(r).name(side), GO.name(side)))
        .orElse(GO.name(side));
  }

  /// Whether the game is played with Go stones.
  boolean hasGoStones() {
    return stoneRule().isEmpty();
  }

  boolean flicksAgain(Turn turn) {
    return rules.stream().anyMatch(rule -> rule.ask(r -> r.flicksAgain(turn), false));
  }

  Optional<Text> defeat(Side side, Turn turn) {
    for (InstalledRule rule : rules) {
      Optional<Text> reason = rule.ask(r -> r.defeat(side, turn), Optional.empty());
      if (reason.isPresent()) {
        return Optional.of(rule.words(_ -> reason.get().with(name(side)), rule.name()));
      }
    }
    return Optional.empty();
  }

  private Optional<InstalledRule> stoneRule() {
    return rules.stream().filter(InstalledRule::hasStones).findFirst();
  }

  private static StoneSet setOf(HouseRule rule) {
    return rule.stones().orElseThrow();
  }

  private double largestRadius() {
    return board().size() / 16;
  }

  private List<Kind> checked(List<Kind> kinds, int count) {
    double largest = largestRadius();
    if (kinds.size() != count || kinds.stream().anyMatch(kind -> kind.radius() > largest)) {
      throw new IllegalStateException(
          "The set must give " + count + " stones, with radii of at most " + largest);
    }
    return List.copyOf(kinds);
  }
}
