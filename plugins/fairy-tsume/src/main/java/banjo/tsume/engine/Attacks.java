package banjo.tsume.engine;

import banjo.api.fairy.Position;

/// Finds checks by looking outwards from a royal piece, and notes what the answer depends on.
final class Attacks {
  private final State state;
  private final Rules rules;
  private final Powers powers;
  private final char[] cells;

  /// The royal piece of the check found last.
  private int checked;

  /// The direction from that piece to the checker, or 0 if the checker computes its reach.
  private int checkLine;

  Attacks(State state, Powers powers) {
    this.state = state;
    this.powers = powers;
    rules = state.rules;
    cells = state.cells;
  }

  static int firstOccupied(char[] cells, int from, int delta) {
    int square = from + delta;
    while (cells[square] == 0) {
      square += delta;
    }
    return square;
  }

  /// The square of a piece that checks a side, or [Position#NONE].
  int checker(int side) {
    for (int i = 0; i < state.royalCount[side]; i++) {
      int checker = attacker(state.royals[side][i], side ^ 1);
      if (checker != Position.NONE) {
        return checker;
      }
    }
    return Position.NONE;
  }

  /// The square of a side's piece that checks a royal piece on `royal`, or [Position#NONE].
  int attacker(int royal, int side) {
    powers.acting = side;
    checked = royal;
    int found = rules.hasRays ? attackerOnRays(royal, side) : attackerOnLines(royal, side);
    if (found == Position.NONE && rules.kinds.hoppers != 0) {
      found = hopper(royal, side);
    }
    return found != Position.NONE || rules.kinds.computers == 0 ? found : computer(royal, side);
  }

  /// Asks the few pieces that stand on a line to the square.
  private int attackerOnRays(int royal, int side) {
    Rays rays = rules.rays(royal, side);
    for (int word = 0; word < state.words; word++) {
      for (long bits = state.pieces(side, word) & rays.zone[word]; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        int line = rays.lineOf(cells, from, powers.of(from, cells[from]));
        if (line != 0 && powers.checks(from, royal)) {
          checkLine = line;
          return from;
        }
      }
    }
    return Position.NONE;
  }

  /// Asks the first piece on each line, where there are no tables.
  private int attackerOnLines(int royal, int side) {
    Ways ways = rules.ways[side];
    int owner = Cell.owner(side);
    for (int line = 0; line < ways.lines.length; line++) {
      int back = -ways.lines[line];
      int from = royal + back;
      long needed = ways.near[line];
      if (cells[from] == 0) {
        needed = ways.far[line];
        if (needed == 0) {
          continue;
        }
        from = firstOccupied(cells, from, back);
      }
      if ((cells[from] & owner) != 0 && checks(from, needed, royal)) {
        checkLine = back;
        return from;
      }
    }
    return Position.NONE;
  }

  private boolean checks(int from, long needed, int royal) {
    return (powers.of(from, cells[from]) & needed) != 0 && powers.checks(from, royal);
  }

  private int hopper(int royal, int side) {
    Ways ways = rules.ways[side];
    for (int line = 0; line < ways.lines.length; line++) {
      int back = -ways.lines[line];
      if (ways.hopNear[line] == 0) {
        continue;
      }
      int hurdle = firstOccupied(cells, royal, back);
      long needed = hurdle == royal + back ? ways.hopNear[line] : ways.hopFar[line];
      if (needed != 0 && cells[hurdle] != Cell.WALL) {
        int from = firstOccupied(cells, hurdle, back);
        if (Cell.obeys(cells[from], side) && checks(from, needed, royal)) {
          checkLine = back;
          return from;
        }
      }
    }
    return Position.NONE;
  }

  private int computer(int royal, int side) {
    checkLine = 0;
    for (int from = state.nextPiece(-1); from >= 0; from = state.nextPiece(from)) {
      if (Cell.obeys(cells[from], side)
          && (powers.of(from, cells[from]) & rules.kinds.computers) != 0
          && powers.borrowed.attacks(from, royal)
          && powers.checks(from, royal)) {
        return from;
      }
    }
    return Position.NONE;
  }

  /// Whether a side is in check, by asking every piece for its reach. This is the plain way, with
  /// which the look outwards is compared.
  boolean inCheckPlainly(int side) {
    powers.acting = side ^ 1;
    for (int from = state.nextPiece(-1); from >= 0; from = state.nextPiece(from)) {
      for (int i = 0; i < state.royalCount[side]; i++) {
        int royal = state.royals[side][i];
        if (Cell.obeys(cells[from], side ^ 1)
            && powers.borrowed.attacks(from, royal)
            && powers.checks(from, royal)) {
          return true;
        }
      }
    }
    return false;
  }

  /// Notes what the check that [#checker] has just found rests on. A reply must touch one of those
  /// squares.
  void watchCheck(int checker, Watch watch) {
    watch.clear();
    if (checkLine == 0) {
      watch.noteEverything();
      return;
    }
    for (int square = checker; square != checked; square -= checkLine) {
      watch.noteChange(square);
    }
    watch.noteLeaving(checked);
    if (!rules.direct) {
      powers.watch = watch;
      checks(checker, -1L, checked);
      powers.watch = null;
    }
  }

  /// Notes what a side's not being in check rests on, and from where a check could come.
  void watchCalm(int side, Watch watch) {
    watch.clear();
    if (rules.kinds.computers != 0) {
      watch.noteEverything();
      return;
    }
    powers.acting = side ^ 1;
    powers.watch = watch;
    Ways ways = rules.ways[side ^ 1];
    for (int i = 0; i < state.royalCount[side]; i++) {
      int royal = state.royals[side][i];
      watch.noteLeaving(royal);
      for (int line = 0; line < ways.lines.length; line++) {
        if (ways.hopNear[line] != 0) {
          watchHops(royal, -ways.lines[line], watch);
        }
        watchLine(royal, side ^ 1, ways, line, watch);
      }
      if (rules.kinds.hoppers != 0 && hopper(royal, side ^ 1) != Position.NONE) {
        watch.noteEverything();
      }
    }
    powers.watch = null;
  }

  /// Any piece can be a hurdle, so every square of a hopper's line matters.
  private void watchHops(int royal, int back, Watch watch) {
    for (int square = royal + back; cells[square] != Cell.WALL; square += back) {
      watch.noteChange(square);
    }
  }

  private void watchLine(int royal, int side, Ways ways, int line, Watch watch) {
    int back = -ways.lines[line];
    long far = ways.far[line];
    long needed = ways.near[line];
    int first = royal + back;
    for (; cells[first] == 0 && far != 0; first += back, needed = far) {
      watch.noteThreat(first, needed);
    }
    if (cells[first] >= Cell.STONE) {
      return;
    }
    watch.noteThreat(first, needed);
    if (Cell.obeys(cells[first], side)) {
      if (checks(first, needed, royal)) {
        watch.noteEverything();
      } else if (!rules.direct) {
        // It may step back along the line, to a square where it has other powers.
        watch.noteLeaving(first);
      }
    }
    if (far != 0) {
      int second = cells[firstOccupied(cells, first, back)];
      if (Cell.obeys(second, side) && (rules.changesPowers || (far >> second & 1) != 0)) {
        watch.noteLeaving(first);
      }
    }
  }
}
