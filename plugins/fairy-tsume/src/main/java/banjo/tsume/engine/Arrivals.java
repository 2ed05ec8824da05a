package banjo.tsume.engine;

/// Turns a piece's arrival on a square into candidates. A move that two watches show to be surely
/// legal is listed as it is, one that is surely not is left out, and the rest are marked
/// [Ply#UNTESTED].
final class Arrivals {
  private static final long NEVER = -1;

  /// What the check on the mover rests on or, if there is none, what the mover's safety does.
  final Watch own;

  /// What the opponent's not being in check rests on.
  final Watch foe;

  int side;
  int lastLanding;

  /// Whether a move must touch what `own` minds.
  boolean evading;

  /// Whether a move must touch what `foe` minds.
  boolean checking;

  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final Rebirths rebirths;

  Arrivals(State state, Powers powers) {
    this.state = state;
    rules = state.rules;
    cells = state.cells;
    rebirths = new Rebirths(state, powers);
    own = new Watch(cells.length);
    foe = new Watch(cells.length);
  }

  /// Whether a way with these flags may end on what stands on a square, or on nothing.
  boolean admits(int victim, int way) {
    return Ways.admit(way, victim, side);
  }

  /// Adds a move on the board, with and without promotion, as [#step] does.
  void steps(MoveList out, int from, int to, boolean minded, boolean uncovers) {
    int cell = cells[from];
    int victim = to == from ? 0 : cells[to];
    long move = Ply.step(from, to);
    step(out, move, cell, victim, minded, uncovers);
    if (rules.mayPromote(cell, side, from, to)) {
      step(out, move | Ply.PROMOTES, rules.kinds.promoted(cell), victim, minded, uncovers);
    }
  }

  /// Adds a move on the board.
  ///
  /// @param cell the piece as it arrives
  /// @param minded whether its leaving bears on the mover's safety
  /// @param uncovers whether its leaving may give check
  void step(MoveList out, long move, int cell, int victim, boolean minded, boolean uncovers) {
    if (victim != 0 && rules.rebirth != null && addRebirths(out, move, cell, victim)) {
      return;
    }
    long doubt = doubt(cell, Ply.to(move), minded, uncovers);
    if (doubt != NEVER && mayStand(move, cell, victim)) {
      out.add(move | doubt);
    }
  }

  private boolean addRebirths(MoveList out, long move, int cell, int victim) {
    MoveList reborn = rebirths.of(move);
    if (rules.rebearsCaptor || mayStand(move, cell, victim)) {
      for (int i = 0; i < reborn.size(); i++) {
        out.add(reborn.get(i) | Ply.UNTESTED);
      }
    }
    return reborn.size() > 0;
  }

  private boolean mayStand(long move, int cell, int victim) {
    int to = Ply.to(move);
    if (rules.bars(cell, to)) {
      return false;
    }
    return Cell.kind(cell) != Kinds.PAWN
        || !state.doublesPawns(
            cell, to, victim, rules.grid.file(Ply.from(move)) == rules.grid.file(to) ? cell : 0);
  }

  /// Adds the drops on a square of the pieces in hand that are of these kinds.
  ///
  /// @param minded whether any drop may bear on the mover's safety
  void drops(MoveList out, int to, long kinds, boolean minded) {
    if (cells[to] != 0 || to > lastLanding || rules.forbidsDrop(to)) {
      return;
    }
    for (long held = state.held[side]; held != 0; held &= held - 1) {
      int slot = Long.numberOfTrailingZeros(held);
      int cell = rules.slots.cell(slot, side);
      long doubt =
          (kinds >> cell & 1) == 0 ? NEVER : doubt(cell, to, minded || Cell.isNeutral(cell), false);
      if (doubt != NEVER && !rules.bars(cell, to) && !state.doublesPawns(cell, to, 0, 0)) {
        boolean mayMate = Cell.kind(cell) == Kinds.PAWN && mayCheckAsPawn(to);
        out.add(Ply.drop(slot, to) | doubt | (mayMate ? Ply.MAY_MATE : 0));
      }
    }
  }

  private boolean mayCheckAsPawn(int square) {
    return !rules.direct || Cell.isRoyal(cells[square + rules.grid.delta(0, 1, side)]);
  }

  /// Judges a piece's arrival: [#NEVER], [Ply#UNTESTED], or 0 if the move is surely legal.
  private long doubt(int cell, int to, boolean minded, boolean uncovers) {
    boolean touches = minded || (own.arrivals(to) >> cell & 1) != 0;
    if (evading && !touches) {
      return NEVER;
    }
    if (checking && !uncovers) {
      if ((foe.arrivals(to) >> cell & 1) != 0) {
        return Ply.UNTESTED;
      }
      long threats = foe.threats(to);
      boolean anyPowers = rules.lending != null || (rules.kinds.borrowers >> cell & 1) != 0;
      if (anyPowers ? threats == 0 : (threats >> cell & 1) == 0) {
        return NEVER;
      }
      touches |= !rules.direct;
    }
    return touches || uncovers ? Ply.UNTESTED : 0;
  }
}
