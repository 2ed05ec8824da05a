package banjo.tsume.model;

import banjo.api.fairy.Side;
import java.util.List;
import java.util.OptionalInt;

/// What is asked, and under which rules.
///
/// @param rules the ids of the rules. Fairy and hidden pieces need not be listed.
/// @param plies the length, or nothing if it is to be found
/// @param retract how many plies are taken back first
/// @param mustCheck whether the attacker must check with every move
/// @param countsFutile whether futile interpositions are defences, for [Goal#MATE]
/// @param solutions how many solutions the composer intends
public record Stipulation(
    Goal goal,
    List<String> rules,
    OptionalInt plies,
    int retract,
    boolean mustCheck,
    boolean countsFutile,
    int solutions) {
  /// The longest length that may be stated.
  public static final int MAX_PLIES = 1_000_000;

  /// The most plies that may be taken back.
  public static final int MAX_RETRACT = 20;

  /// An ordinary tsume of unknown length.
  public static final Stipulation TSUME =
      new Stipulation(Goal.MATE, List.of(), OptionalInt.empty(), 0, true, false, 1);

  /// An ordinary game: nobody has to check.
  public static final Stipulation GAME = TSUME.withMustCheck(false);

  public Stipulation {
    rules = List.copyOf(rules);
  }

  /// The side to move in the diagram, where a problem does not say.
  public Side defaultTurn() {
    return plies.isPresent() ? goal.starter(plies.getAsInt() + retract) : Side.ATTACKER;
  }

  public Stipulation withGoal(Goal goal) {
    return new Stipulation(goal, rules, plies, retract, mustCheck, countsFutile, solutions);
  }

  public Stipulation withRules(List<String> rules) {
    return new Stipulation(goal, rules, plies, retract, mustCheck, countsFutile, solutions);
  }

  public Stipulation withPlies(OptionalInt plies) {
    return new Stipulation(goal, rules, plies, retract, mustCheck, countsFutile, solutions);
  }

  public Stipulation withRetract(int retract) {
    return new Stipulation(goal, rules, plies, retract, mustCheck, countsFutile, solutions);
  }

  public Stipulation withMustCheck(boolean mustCheck) {
    return new Stipulation(goal, rules, plies, retract, mustCheck, countsFutile, solutions);
  }

  public Stipulation withCountsFutile(boolean countsFutile) {
    return new Stipulation(goal, rules, plies, retract, mustCheck, countsFutile, solutions);
  }

  public Stipulation withSolutions(int solutions) {
    return new Stipulation(goal, rules, plies, retract, mustCheck, countsFutile, solutions);
  }
}
