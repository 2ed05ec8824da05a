package banjo.tsume.solver.resist;

/// Works out what holds for a position once its branches are settled: the length, the hands for
/// which it holds too, and the positions of the path on which it depends.
///
/// @param depth the position's place on the path
record Settling(Hands hands, int depth) {
  /// There are no moves.
  void end(Branch self, boolean attacks, boolean mayDrop, boolean reached) {
    if (reached) {
      self.prove(0, 0, mayDrop ? hands.stillLacking(1, self.hands) : 0);
    } else {
      self.refute(Branch.FOREVER, attacks ? hands.stillLacking(0, self.hands) : self.hands);
    }
  }

  /// One branch wins for the side to move.
  void win(Branch self, Branch chosen) {
    if (chosen.isProved()) {
      self.prove(chosen.lengthBefore(), safeLength(chosen), bound(self, chosen));
    } else {
      self.refute(chosen.lengthBefore(), bound(self, chosen));
      inheritReturns(self, chosen);
    }
  }

  /// Every branch fails the side to move.
  void lose(Branch self, boolean attacks, boolean mayDrop, Branch[] branches, int count) {
    end(self, attacks, mayDrop, !attacks);
    for (int i = 0; i < count; i++) {
      Branch branch = branches[i];
      if (attacks) {
        self.length = Math.min(self.length, branch.lengthBefore());
        self.bound = hands.lower(self.bound, bound(self, branch));
        inheritReturns(self, branch);
      } else {
        self.length = Math.max(self.length, branch.lengthBefore());
        self.safeLength = Math.max(self.safeLength, safeLength(branch));
        self.bound = hands.higher(self.bound, bound(self, branch));
      }
    }
  }

  /// A return to this very position is settled here: it is an escape on any path.
  private void inheritReturns(Branch self, Branch branch) {
    if (branch.firstReturn < depth) {
      self.returnsTo(branch.firstReturn, Math.min(branch.lastReturn, depth - 1));
    }
  }

  /// The capture itself does as well as its trial, unless the piece in hand can do harm.
  private int safeLength(Branch branch) {
    int cost = Play.cost(branch.move);
    if (Play.isTrial(branch.move) && branch.safeLength > 0) {
      cost = hands == Hands.NONE ? Branch.FOREVER : 1;
    }
    return Math.min(branch.safeLength + cost, Branch.FOREVER);
  }

  private long bound(Branch self, Branch branch) {
    return hands.before(branch.bound, branch.hands - self.hands);
  }
}
