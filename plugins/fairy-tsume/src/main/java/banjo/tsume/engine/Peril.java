package banjo.tsume.engine;

/// The checks and pins on the mover's king, found in one pass. It applies where attacks are
/// [Rules#direct], nothing is reborn and no piece is neutral. Only there do the usual rules of
/// thumb hold: a check is answered by a flight, a capture or an interposition, and a double check
/// by a flight alone.
final class Peril {
  int king;
  int checks;

  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final Attacks attacks;
  private final boolean applies;
  private final MoveList pinned = new MoveList();
  private int checker;

  Peril(State state, Attacks attacks) {
    this.state = state;
    this.attacks = attacks;
    rules = state.rules;
    cells = state.cells;
    applies = rules.steady && rules.direct && rules.rebirth == null && !rules.hasNeutrals;
  }

  /// Whether the rules and the mover's royal pieces allow a [#survey].
  boolean applies() {
    king = applies ? state.loneKing(state.turn) : 0;
    return king != 0;
  }

  void survey() {
    int foe = state.turn ^ 1;
    Rays rays = rules.rays(king, foe);
    checks = 0;
    pinned.truncate(0);
    for (int word = 0; word < state.words; word++) {
      for (long bits = state.pieces(foe, word) & rays.zone[word]; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        if (rays.aims(from, cells[from])) {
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
  }

  /// The first of the squares on which another piece answers the check, or the king's if none does.
  int firstParry() {
    return checks == 1 ? checker : king;
  }

  int nextParry(int square) {
    return rules.rays(king, state.turn ^ 1).after(square, checker, cells[checker]);
  }

  boolean isPinned(int square) {
    return pinned.contains(square);
  }

  /// Whether no piece guards a square next to the king, even through the king's own.
  boolean isSafe(int to) {
    char cell = cells[king];
    cells[king] = 0;
    boolean safe = attacks.attacker(to, state.turn ^ 1) < 0;
    cells[king] = cell;
    return safe;
  }

  /// Drops the moves that leave the king in check. A pinned piece's move along its line is marked
  /// to be tested, as a fairy piece may leap over the piece that pins it.
  void sift(MoveList moves, int start) {
    int kept = start;
    for (int i = start; i < moves.size(); i++) {
      long move = moves.get(i);
      int from = Ply.from(move);
      int to = Ply.to(move);
      if (from == king ? isSafe(to) : (checks == 0 || parries(to)) && !isPinned(from)) {
        moves.set(kept++, move);
      } else if (checks == 0
          && from != king
          && rules.rays(king, state.turn ^ 1).areInLine(from, to)) {
        moves.set(kept++, move | Ply.UNTESTED);
      }
    }
    moves.truncate(kept);
  }

  private boolean parries(int to) {
    int square = firstParry();
    while (square != king && square != to) {
      square = nextParry(square);
    }
    return square != king;
  }
}
