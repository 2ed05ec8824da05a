package banjo.alkkagi.view;

import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Mode;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.match.Rules;
import banjo.alkkagi.match.Score;
import banjo.api.alkkagi.Side;
import banjo.api.text.Refusal;
import banjo.api.variant.Host;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/// What has been chosen on the title screen. The number of stones, the names and the coach survive
/// a restart; the rest starts from the ordinary game for two.
final class Choices {
  static final List<Integer> COUNTS = List.of(3, 5, 7, 10);

  int stones;
  Mode mode = Mode.TWO_PLAYERS;
  int bestOf = 1;

  /// Extra stones for Black, or for White if negative.
  int handicap;

  boolean coach;

  /// Whether practice draws the whole path.
  boolean path = true;

  /// Whether the less common choices are in view.
  boolean unfolded;

  final Map<Side, String> names = new EnumMap<>(Side.class);

  private final Host host;
  private Rulebook rulebook;
  private Rules rules = Rules.NONE;

  Choices(Host host) {
    this.host = host;
    rulebook = new Rulebook(host);
    String stored = host.setting("stones").orElse("");
    stones = COUNTS.stream().filter(n -> n.toString().equals(stored)).findAny().orElse(5);
    coach = host.setting("coach").map(Boolean::parseBoolean).orElse(false);
    for (Side side : Side.values()) {
      names.put(side, host.setting("name." + side).orElse(""));
    }
  }

  void chooseStones(int count) {
    stones = count;
    host.store("stones", Integer.toString(count));
  }

  void chooseCoach(boolean on) {
    coach = on;
    host.store("coach", Boolean.toString(on));
  }

  void storeNames() {
    names.forEach((side, name) -> host.store("name." + side, name));
  }

  Rulebook rulebook() {
    return rulebook;
  }

  boolean has(String rule) {
    return rules.ids().contains(rule);
  }

  void chooseRule(String id, boolean on) throws Refusal {
    rules = on ? rulebook.with(rules, id) : rulebook.without(rules, id);
  }

  /// Takes the rules afresh from the running plugins.
  void reload() {
    rulebook = new Rulebook(host);
    try {
      rules = rulebook.combine(rules.ids());
    } catch (Refusal _) {
      rules = Rules.NONE;
    }
  }

  Match match() {
    return new Match(
        mode,
        names.getOrDefault(Side.BLACK, ""),
        names.getOrDefault(Side.WHITE, ""),
        bestOf,
        Score.ZERO);
  }

  Placement placement() {
    return Placement.inRows(rules, stones + Math.max(0, handicap), stones + Math.max(0, -handicap));
  }
}
