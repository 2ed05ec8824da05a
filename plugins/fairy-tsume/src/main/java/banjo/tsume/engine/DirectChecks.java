package banjo.tsume.engine;

/// Lists the checks on a single royal piece from tables, under [Rules#steady] rules.
final class DirectChecks {
  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final Powers powers;
  private final Arrivals arrivals;
  private final Candidates candidates;

  /// The pieces whose leaving opens a line to the royal piece.
  private final MoveList screens = new MoveList();

  private boolean watched;
  private int side;
  private int royal;

  /// The pieces on the first 128 squares.
  private long low;

  private long high;

  DirectChecks(State state, Powers powers, Arrivals arrivals, Candidates candidates) {
    this.state = state;
    this.powers = powers;
    this.arrivals = arrivals;
    this.candidates = candidates;
    rules = state.rules;
    cells = state.cells;
  }

  /// Appends the candidates, unless the position needs the general way.
  ///
  /// @param watched whether the mover's safety is to be judged here
  boolean list(MoveList out, boolean watched) {
    this.watched = watched && state.royalCount[state.turn] > 0;
    side = state.turn;
    if (!rules.steady || state.royalCount[side ^ 1] != 1) {
      return false;
    }
    royal = state.royals[side ^ 1][0];
    if (Cell.obeys(cells[royal], side)) {
      return false;
    }
    int start = out.size();
    screens.truncate(0);
    low = state.pieces(0, 0) | state.pieces(1, 0);
    high = state.words > 1 ? state.pieces(0, 1) | state.pieces(1, 1) : 0;
    Approaches approaches = rules.approaches(royal, side);
    for (int word = 0; word < state.words; word++) {
      long pieces = state.pieces(side, word);
      for (long bits = approaches.busy(cells, word, pieces); bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        if (!listApproaches(out, from, approaches.of(from, cells[from]))) {
          out.truncate(start);
          return false;
        }
      }
      // A rebirth can check from anywhere, or clear a line.
      for (long bits = rules.rebirth == null ? 0 : pieces; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        candidates.listPiece(out, from, isMinded(from), true, Ways.CAPTURES);
      }
    }
    for (int i = 0; i < screens.size(); i++) {
      listScreen(out, start, (int) screens.get(i));
    }
    if (state.held[side] != 0) {
      listDrops(out);
    }
    return true;
  }

  /// Out of check, the few checks there are cost less to test than the mover's safety does to
  /// watch.
  private boolean isMinded(int from) {
    return arrivals.evading
        ? arrivals.own.mindsLeaving(from) || Cell.isNeutral(cells[from])
        : watched;
  }

  /// Returns false if the piece attacks the royal piece already, as a paralysed one can.
  private boolean listApproaches(MoveList out, int from, long[] list) {
    int i = 0;
    if (list.length > 0 && list[2] == 0) {
      int step = (int) list[3];
      int screen = Attacks.firstOccupied(cells, from, step);
      if (screen == royal) {
        return false;
      }
      if (Cell.obeys(cells[screen], side)
          && Attacks.firstOccupied(cells, screen, step) == royal
          && !screens.contains(screen)) {
        screens.add(screen);
      }
      i = Approaches.SIZE;
    }
    for (; i < list.length; i += Approaches.SIZE) {
      if (((list[i] & low) | (list[i + 1] & high)) == 0) {
        listApproach(out, list[i + 2], list[i + 3]);
      }
    }
    return true;
  }

  private void listApproach(MoveList out, long move, long steps) {
    int from = Ply.from(move);
    int to = Ply.to(move);
    if (arrivals.admits(cells[to], rules.rebirth == null ? Ways.MOVES | Ways.CAPTURES : Ways.MOVES)
        && isOpen(from, to, (int) (steps >> Integer.SIZE))
        && isOpen(to, royal, (int) steps)
        && isFree(from)) {
      int cell = Ply.promotes(move) ? rules.kinds.promoted(cells[from]) : cells[from];
      arrivals.step(out, move, cell, cells[to], isMinded(from), rules.vetoes);
    }
  }

  private boolean isOpen(int from, int to, int step) {
    int square = from + step;
    while (square != to && cells[square] == 0) {
      square += step;
    }
    return square == to;
  }

  private boolean isFree(int square) {
    powers.acting = side;
    return !rules.vetoes || !powers.isParalysed(square);
  }

  /// Puts all the moves of a screen in place of those listed for it.
  private void listScreen(MoveList out, int start, int screen) {
    int kept = start;
    for (int i = start; i < out.size(); i++) {
      if (Ply.from(out.get(i)) != screen) {
        out.set(kept++, out.get(i));
      }
    }
    out.truncate(kept);
    candidates.listPiece(out, screen, isMinded(screen), false, Ways.MOVES | Ways.CAPTURES);
    Rays rays = rules.rays(royal, side);
    for (int i = kept; i < out.size(); i++) {
      if (rules.vetoes || rays.areInLine(screen, Ply.to(out.get(i)))) {
        out.set(i, out.get(i) | Ply.UNTESTED);
      }
    }
  }

  private void listDrops(MoveList out) {
    Ways ways = rules.ways[side];
    long held = state.heldKinds(side);
    int start = out.size();
    for (long left = ways.linesOf(held); left != 0; left &= left - 1) {
      int line = Long.numberOfTrailingZeros(left);
      int back = -ways.lines[line];
      long kinds = ways.near[line] & held;
      for (int to = royal + back; kinds != 0 && cells[to] == 0; to += back) {
        arrivals.drops(out, to, kinds, false);
        kinds = ways.far[line] & held;
      }
    }
    for (int i = start; rules.vetoes && i < out.size(); i++) {
      out.set(i, out.get(i) | Ply.UNTESTED);
    }
  }
}
