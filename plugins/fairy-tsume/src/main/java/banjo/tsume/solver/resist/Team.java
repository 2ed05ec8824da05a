package banjo.tsume.solver.resist;

import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Crew;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// A [Prover] that leads, and helpers on the other threads. To refute a length, every move of the
/// attacker must be refuted. The helpers take those moves in other orders, and the leader finds
/// their answers in the table. What is true of a position does not depend on who found it.
final class Team implements AutoCloseable {
  private static final long FIRST_SHARE = 10_000;

  /// The work that the leader does before it is helped, and the least that is worth sharing.
  private static final long ALONE = 100_000;

  /// The leader's work between two meetings, at which the table is put in order.
  private static final long ROUND = 400_000;

  private final Play play;
  private final Supplier<Play> start;
  private final int mated;
  private final long pathMemory;
  private final Effort effort;
  private final Table table;
  private final Prover leader;
  private final Crew crew;

  /// @param play the leader's
  /// @param start makes another like it, at the first position
  /// @param mated the side that is to be mated
  /// @param memory in bytes
  Team(Play play, Supplier<Play> start, int mated, long memory, Effort effort, int threads) {
    this.play = play;
    this.start = start;
    this.mated = mated;
    this.effort = effort;
    pathMemory = memory / 32;
    table = new Table(play.hands(), memory / 16 * 15);
    leader = new Prover(play, mated, table, new Path(play.hands(), pathMemory), effort, 0);
    crew = new Crew(threads);
  }

  Prover leader() {
    return leader;
  }

  /// Whether what the table holds is still the same for any number of threads.
  boolean isRepeatable() {
    return effort.work() < ALONE;
  }

  /// As [Prover#exhaust], on every thread.
  Branch exhaust(int plies, long share) {
    if (crew.size() == 1 || share < ALONE) {
      return leader.exhaust(plies, share);
    }
    long end = effort.work() + share;
    Branch root = leader.exhaust(plies, isRepeatable() ? ALONE : FIRST_SHARE);
    while (root.isOpen() && effort.work() < end && !effort.isExhausted()) {
      root = round(plies, Math.min(ROUND, end - effort.work()));
    }
    return root;
  }

  private Branch round(int plies, long share) {
    var over = new AtomicBoolean();
    var answer = new Branch[1];
    long[] line = play.line();
    int helpers = crew.size() - 1;
    Table[] guests =
        Stream.generate(() -> table.guest(helpers)).limit(helpers).toArray(Table[]::new);
    crew.run(
        crew.size(),
        (_, task) -> {
          try {
            if (task == 0) {
              answer[0] = leader.exhaust(plies, share);
            } else if (!over.get()) {
              help(line, plies, guests[task - 1], task, over);
            }
          } finally {
            over.compareAndSet(false, task == 0);
          }
        });
    Arrays.stream(guests).forEach(table::dismiss);
    return answer[0];
  }

  private void help(long[] line, int plies, Table guest, int seed, AtomicBoolean over) {
    Play own = start.get();
    Arrays.stream(line).forEach(own::make);
    var path = new Path(own.hands(), pathMemory / crew.size());
    new Prover(own, mated, guest, path, effort.until(() -> over.get() || guest.isFull()), seed)
        .exhaust(plies, Effort.ANY);
  }

  /// Searches in both manners by turns until the question is settled.
  ///
  /// @throws Budget.Spent if that takes too long
  Branch settle(int plies) {
    for (long share = FIRST_SHARE; ; share *= 2) {
      Branch root = exhaust(plies, 4 * share);
      root = root.isOpen() ? leader.search(plies, share) : root;
      if (!root.isOpen()) {
        return root;
      }
      if (effort.isExhausted()) {
        throw effort.giveUp();
      }
    }
  }

  @Override
  public void close() {
    crew.close();
  }
}
