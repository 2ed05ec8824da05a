package banjo.tsume.engine;

/// Tries a move on the squares alone. Whether a piece is attacked does not depend on the hands or
/// the digests, and leaving those alone is several times quicker than making the move.
final class Trial {
  private final State state;
  private final Attacks attacks;
  private int from;
  private int to;
  private int mover;
  private int victim;

  Trial(State state, Attacks attacks) {
    this.state = state;
    this.attacks = attacks;
  }

  /// Shows a side's move, which has no rebirth, until [#end].
  void begin(long move, int side) {
    from = Ply.from(move);
    to = Ply.to(move);
    mover = from == 0 ? state.rules.slots.cell(Ply.slot(move), side) : state.show(from, 0);
    victim = state.show(to, Ply.promotes(move) ? state.rules.kinds.promoted(mover) : mover);
  }

  void end() {
    state.show(to, victim);
    if (from != 0) {
      state.show(from, mover);
    }
  }

  /// Whether a side is in check after the move.
  boolean inCheck(int side) {
    for (int i = 0; i < state.royalCount[side]; i++) {
      int royal = state.royals[side][i];
      if (attacks.attacker(royal == from ? to : royal, side ^ 1) >= 0) {
        return true;
      }
    }
    return false;
  }
}
