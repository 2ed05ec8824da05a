package banjo.tsume.engine;

/// Lists the answers to a check from tables, where [Peril] applies.
final class DirectEvasions {
  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final Arrivals arrivals;
  private final Peril peril;

  DirectEvasions(State state, Arrivals arrivals, Peril peril) {
    this.state = state;
    this.arrivals = arrivals;
    this.peril = peril;
    rules = state.rules;
    cells = state.cells;
  }

  /// Appends the candidates, unless there is no check or the position needs the general way.
  boolean list(MoveList out) {
    if (!peril.applies()) {
      return false;
    }
    peril.survey();
    if (peril.checks == 0) {
      return false;
    }
    listFlights(out, peril.king);
    for (int to = peril.firstParry(); to != peril.king; to = peril.nextParry(to)) {
      listReachers(out, to);
      arrivals.drops(out, to, -1L, false);
    }
    return true;
  }

  private void listFlights(MoveList out, int king) {
    int foe = state.turn ^ 1;
    Coverage coverage = rules.coverage(king, foe);
    int attacked = 0;
    for (int word = 0; word < state.words; word++) {
      for (long bits = state.pieces(foe, word) & coverage.zone[word]; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        attacked |= coverage.attackedBy(from, cells[from]);
      }
    }
    for (int open = ~attacked >> Coverage.SURELY & 0xFF; open != 0; open &= open - 1) {
      int neighbour = Integer.numberOfTrailingZeros(open);
      int to = king + rules.grid.neighbours[neighbour];
      if (arrivals.admits(cells[to], Ways.MOVES | Ways.CAPTURES)
          && ((attacked >> neighbour & 1) == 0 || peril.isSafe(to))) {
        out.add(Ply.step(king, to));
      }
    }
  }

  /// Lists the moves of other pieces to one square of the check.
  private void listReachers(MoveList out, int to) {
    if (Cell.isRoyal(cells[to])) {
      return;
    }
    Rays rays = rules.rays(to, state.turn);
    for (int word = 0; word < state.words; word++) {
      for (long bits = state.pieces(state.turn, word) & rays.zone[word];
          bits != 0;
          bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        int cell = cells[from];
        if (rays.aims(from, cell)
            && from != peril.king
            && rays.stop(cells, from, cell) == to
            && !peril.isPinned(from)) {
          arrivals.steps(out, from, to, false, false);
        }
      }
    }
  }
}
