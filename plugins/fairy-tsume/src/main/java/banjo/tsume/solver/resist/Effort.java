package banjo.tsume.solver.resist;

import banjo.tsume.solver.Budget;
import java.util.function.BooleanSupplier;

/// Counts a search's work, and says when it must stop. The unit is one move listed in one world.
/// Where no time limit is set the work is limited instead, so that the answer does not depend on
/// the machine.
final class Effort {
  /// What a position costs beside its moves.
  static final int VISIT = 8;

  /// A share of the work that is never used up.
  static final long ANY = Long.MAX_VALUE / 2;

  /// About a millisecond of work.
  private static final int BETWEEN_REPORTS = 4096;

  private final Budget budget;
  private final BooleanSupplier dismissed;
  private long work;
  private long end = ANY;
  private long reported = -BETWEEN_REPORTS;
  private int positions;
  private boolean stopped;

  Effort(Budget budget) {
    this(budget, () -> false);
  }

  private Effort(Budget budget, BooleanSupplier dismissed) {
    this.budget = budget;
    this.dismissed = dismissed;
  }

  /// A helper's effort, which lasts until it is dismissed or a limit stops the search.
  Effort until(BooleanSupplier dismissed) {
    return new Effort(budget, dismissed);
  }

  long work() {
    return work;
  }

  /// Allows so much more work from now, unless a time limit decides.
  void allow(long more) {
    end = budget.limits().timeout().isPresent() ? ANY : work + more;
  }

  /// Counts a position.
  void spend(long amount) {
    work += amount;
    positions++;
    if (work - reported >= BETWEEN_REPORTS) {
      try {
        budget.spend(positions);
      } catch (Budget.Spent _) {
        stopped = true;
      }
      reported = work;
      positions = 0;
    }
  }

  /// Says which length is being tried.
  void trying(int plies) {
    budget.trying(plies);
  }

  boolean isExhausted() {
    return stopped || work >= end || dismissed.getAsBoolean();
  }

  /// Stops the search, if no limit has yet. The caller throws what this returns.
  Budget.Spent giveUp() {
    return budget.stop(Budget.Stop.EFFORT);
  }
}
