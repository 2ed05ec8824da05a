package banjo.tsume.engine;

/// Lists the answers to a check from tables. It applies where attacks are [Rules#direct], nothing
/// is reborn and no piece is neutral, so that the usual rules of thumb hold: a check is answered by
/// a flight, a capture or an interposition, and a double check by a flight alone.
final class DirectEvasions {
  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final Arrivals arrivals;
  private final boolean applies;
  private final MoveList pinned = new MoveList();
  private int side;
  private int king;

  DirectEvasions(State state, Arrivals arrivals) {
    this.state = state;
    this.arrivals = arrivals;
    rules = state.rules;
    cells = state.cells;
    applies = rules.steady && rules.direct && rules.rebirth == null && !rules.hasNeutrals;
  }

  /// Appends the candidates, unless there is no check or the position needs the general way.
  boolean list(MoveList out) {
    side = state.turn;
    king = applies ? state.loneKing(side) : 0;
    if (king == 0) {
      return false;
    }
    Coverage coverage = rules.coverage(king, side ^ 1);
    Rays rays = rules.rays(king, side ^ 1);
    int attacked = 0;
    int checker = 0;
    int checks = 0;
    pinned.truncate(0);
    long[] occupied = state.occupied[side ^ 1];
    for (int word = 0; word < state.words; word++) {
      for (long bits = occupied[word] & coverage.zone[word]; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        int squares = coverage.attackedBy(from, cells[from]);
        attacked |= squares;
        if ((squares & Coverage.CENTRE) != 0) {
          int stop = rays.stop(cells, from, cells[from]);
          if (stop == king) {
            checker = from;
            checks++;
          } else if (rays.isOpenBehind(cells, stop, from)) {
            pinned.add(stop);
          }
        }
      }
    }
    if (checks == 0) {
      return false;
    }
    listFlights(out, attacked);
    for (int to = checker;
        checks == 1 && to != king;
        to = rays.after(to, checker, cells[checker])) {
      listReachers(out, to);
      arrivals.drops(out, to, -1L, false);
    }
    return true;
  }

  private void listFlights(MoveList out, int attacked) {
    for (int open = ~attacked >> Coverage.SURELY & 0xFF; open != 0; open &= open - 1) {
      int bit = Integer.numberOfTrailingZeros(open);
      int to = king + rules.grid.neighbours[bit];
      if (arrivals.admits(cells[to], Ways.MOVES | Ways.CAPTURES)) {
        out.add(Ply.step(king, to) | ((attacked >> bit & 1) == 0 ? 0 : Ply.UNTESTED));
      }
    }
  }

  /// Lists the moves of other pieces to one square of the check.
  private void listReachers(MoveList out, int to) {
    if (Cell.isRoyal(cells[to])) {
      return;
    }
    Rays rays = rules.rays(to, side);
    long[] occupied = state.occupied[side];
    for (int word = 0; word < state.words; word++) {
      for (long bits = occupied[word] & rays.zone[word]; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        int cell = cells[from];
        if (rays.aims(from, cell) && from != king && rays.stop(cells, from, cell) == to) {
          arrivals.steps(out, from, to, pinned.contains(from), false);
        }
      }
    }
  }
}
