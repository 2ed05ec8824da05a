package banjo.tsume.solver.resist;

import java.util.Optional;

/// Closes in on the shortest length from both sides. From below, each length is refuted in turn,
/// which suits short and wide problems. From above, any mate is sought and then a shorter one,
/// which is how long problems are solved.
final class Narrowing {
  /// The work of one turn from above.
  private static final long TURN = 2_000_000;

  /// How much less a turn from below gets, where every move of the attacker checks to mate.
  private static final int NARROW = 32;

  /// Within so many plies of each other, the two sides may well meet, and take equal turns.
  private static final int NEAR = 8;

  /// Lengths are refuted this far only where the attacker checks in circles. Only the search from
  /// above can show that he would do so for ever.
  private static final int HIGHEST_FLOOR = 200;

  /// With no time limit: the work allowed to find a mate, and to better each one.
  private static final long TO_FIND = 400_000_000;

  private static final long TO_SHORTEN = 100_000_000;

  private final Team team;
  private final Prover prover;
  private final Tracer tracer;
  private final Effort effort;
  private final boolean wide;

  /// Every length below this one has been refuted.
  private int floor;

  /// The shortest length proved, or the first beyond the limit.
  private int ceiling;

  private Optional<long[]> line = Optional.empty();

  /// @param limit the longest length to try, of the right parity
  /// @param wide whether the attacker has far more moves to try than in an ordinary tsume
  Narrowing(Team team, Tracer tracer, Effort effort, int limit, boolean wide) {
    this.team = team;
    prover = team.leader();
    this.tracer = tracer;
    this.effort = effort;
    this.wide = wide;
    floor = limit & 1;
    ceiling = limit + 2;
  }

  /// Searches until the two sides meet.
  ///
  /// @throws banjo.tsume.solver.Budget.Spent if that takes too long
  void close() {
    effort.allow(TO_FIND);
    while (floor < ceiling && !effort.isExhausted()) {
      long end = effort.work() + turnFromBelow();
      while (floor < Math.min(ceiling, HIGHEST_FLOOR)
          && effort.work() < end
          && !effort.isExhausted()) {
        effort.trying(floor);
        learn(floor, team.exhaust(floor, end - effort.work()));
      }
      if (floor < ceiling) {
        learn(ceiling - 2, prover.search(ceiling - 2, TURN));
      }
    }
    if (floor < ceiling) {
      throw effort.giveUp();
    }
    effort.allow(TO_FIND / 2);
  }

  private long turnFromBelow() {
    return wide ? 4 * TURN : ceiling - floor <= NEAR ? TURN : TURN / NARROW;
  }

  private void learn(int plies, Branch answer) {
    if (answer.isRefuted()) {
      floor = Math.max(floor, plies + (answer.length - plies) / 2 * 2 + 2);
    } else if (answer.isProved()) {
      effort.allow(TO_SHORTEN);
      Optional<long[]> traced = tracer.trace(answer.length);
      if (line.isEmpty() || traced.filter(moves -> moves.length < line.get().length).isPresent()) {
        line = traced;
      }
      Branch reviewed = prover.recall(answer.length);
      ceiling = reviewed.isProved() ? reviewed.length : answer.length;
    }
  }

  /// The least length that has not been refuted.
  int floor() {
    return Math.min(floor, ceiling);
  }

  /// Whether no length at all would do, however far the search might look.
  boolean isHopeless() {
    return floor >= Branch.FOREVER;
  }

  /// The shortest line found.
  Optional<long[]> line() {
    return line;
  }
}
