package banjo.tsume.engine;

/// Lists the answers to a check from tables, where attacks are [Rules#direct], nothing is reborn
/// and no piece is neutral.
final class DirectEvasions {
  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final Arrivals arrivals;
  private final Candidates candidates;

  DirectEvasions(State state, Arrivals arrivals, Candidates candidates) {
    this.state = state;
    this.arrivals = arrivals;
    this.candidates = candidates;
    rules = state.rules;
    cells = state.cells;
  }

  /// Appends the candidates, unless the position needs the general way.
  boolean list(MoveList out) {
    int side = state.turn;
    int king = state.loneKing(side);
    if (!arrivals.evading
        || king == 0
        || !rules.direct
        || rules.rebirth != null
        || rules.hasNeutrals) {
      return false;
    }
    listFlights(out, king, side);
    Watch check = arrivals.own;
    for (int i = 0; i < check.count(); i++) {
      if (check.square(i) != king) {
        listReachers(out, check.square(i), king, side);
      }
    }
    candidates.listDrops(out);
    return true;
  }

  private void listFlights(MoveList out, int king, int side) {
    Coverage coverage = rules.coverage(king, side ^ 1);
    int attacked = 0;
    long[] occupied = state.occupied[side ^ 1];
    for (int word = 0; word < state.words; word++) {
      for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
        int square = word * 64 + Long.numberOfTrailingZeros(bits);
        attacked |= coverage.attackedBy(square, cells[square]);
      }
    }
    for (int open = ~attacked >> Coverage.SURELY & 0xFF; open != 0; open &= open - 1) {
      int bit = Integer.numberOfTrailingZeros(open);
      int to = king + rules.grid.neighbours[bit];
      if (arrivals.admits(cells[to], Ways.MOVES | Ways.CAPTURES)) {
        out.add(Ply.step(king, to) | ((attacked >> bit & 1) == 0 ? 0 : Ply.UNTESTED));
      }
    }
  }

  /// Lists the moves of other pieces to one square of the check.
  private void listReachers(MoveList out, int to, int king, int side) {
    long[] reachers = rules.coverage(to, side).reachers;
    long[] occupied = state.occupied[side];
    for (int word = 0; word < state.words; word++) {
      for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        if ((reachers[from] >> cells[from] & 1) != 0 && from != king) {
          candidates.listStep(out, from, to);
        }
      }
    }
  }
}
