package banjo.tsume.solver.resist;

/// A move, and what is known of the position after it. The search reuses these objects.
final class Branch {
  /// The number of what cannot be done.
  static final int NEVER = 1 << 22;

  /// The length of an escape that holds however long the attacker tries.
  static final int FOREVER = 8000;

  /// The depth of no position on the path.
  static final int NOWHERE = Integer.MAX_VALUE;

  long move;

  /// A digest of the board, or of the whole position where there are no [Hands].
  long key;

  long hands;

  /// How many plies are left.
  int plies;

  /// The branch that must fail the mover before this one is looked at, or -1.
  int waitsFor;

  boolean looked;

  /// How hard it looks to prove the goal: 0 once it is proved, [#NEVER] once it is refuted.
  int proof;

  /// How hard it looks to refute the goal.
  int disproof;

  /// Once proved, how many plies are enough. Once refuted, how many are too few.
  int length;

  /// Once proved, how many plies are enough even if only those interpositions are futile whose
  /// capture mates at once.
  int safeLength;

  /// Once proved, the worst hands for which that holds. Once refuted, the best.
  long bound;

  /// Once refuted, the least and the greatest depth of the positions on the path to which the
  /// escape returns: [#NOWHERE] and -1 if it holds on any path.
  int firstReturn;

  int lastReturn;

  boolean isProved() {
    return proof == 0;
  }

  boolean isRefuted() {
    return disproof == 0;
  }

  boolean isOpen() {
    return proof != 0 && disproof != 0;
  }

  void prove(int length, int safeLength, long bound) {
    proof = 0;
    disproof = NEVER;
    this.length = length;
    this.safeLength = safeLength;
    this.bound = bound;
  }

  void refute(int length, long bound) {
    proof = NEVER;
    disproof = 0;
    this.length = length;
    this.bound = bound;
    firstReturn = NOWHERE;
    lastReturn = -1;
  }

  /// The length as seen from the position before the move.
  int lengthBefore() {
    return length == FOREVER ? FOREVER : Math.min(length + Play.cost(move), FOREVER - 1);
  }

  /// Notes that the escape returns to positions between two depths of the path.
  void returnsTo(int first, int last) {
    firstReturn = Math.min(firstReturn, first);
    lastReturn = Math.max(lastReturn, last);
  }
}
