package banjo.tsume.engine;

/// The checks, pins and guarded flights around the mover's king, found in one pass. It applies
/// where attacks are [Rules#direct], nothing is reborn and no piece is neutral. Only there do the
/// usual rules of thumb hold: a check is answered by a flight, a capture or an interposition, and a
/// double check by a flight alone.
final class Peril {
  int king;
  int checks;

  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final boolean applies;
  private final MoveList pinned = new MoveList();
  private int checker;

  /// As [Coverage#attackedBy], for all the opponent's pieces.
  private int attacked;

  Peril(State state) {
    this.state = state;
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
    Coverage coverage = rules.coverage(king, foe);
    int all = 0;
    checks = 0;
    pinned.truncate(0);
    long[] occupied = state.occupied[foe];
    for (int word = 0; word < state.words; word++) {
      for (long bits = occupied[word] & coverage.zone[word]; bits != 0; bits &= bits - 1) {
        int from = word * 64 + Long.numberOfTrailingZeros(bits);
        int squares = coverage.attackedBy(from, cells[from]);
        all |= squares;
        if ((squares & Coverage.CENTRE) != 0) {
          follow(rules.rays(king, foe), from);
        }
      }
    }
    attacked = all;
  }

  private void follow(Rays rays, int from) {
    int stop = rays.stop(cells, from, cells[from]);
    if (stop == king) {
      checker = from;
      checks++;
    } else if (rays.isOpenBehind(cells, stop, from)) {
      pinned.add(stop);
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

  /// The set of the king's neighbours that are not surely guarded.
  int possibleFlights() {
    return ~attacked >> Coverage.SURELY & 0xFF;
  }

  /// [Ply#UNTESTED] if a rider may guard one of the king's neighbours, and otherwise 0.
  long doubt(int neighbour) {
    return (attacked >> neighbour & 1) == 0 ? 0 : Ply.UNTESTED;
  }

  /// Drops the moves that surely leave the king in check, and marks those that may.
  void sift(MoveList moves, int start) {
    int kept = start;
    for (int i = start; i < moves.size(); i++) {
      long move = moves.get(i);
      int from = Ply.from(move);
      if (from == king) {
        int neighbour = 0;
        while (king + rules.grid.neighbours[neighbour] != Ply.to(move)) {
          neighbour++;
        }
        if ((possibleFlights() >> neighbour & 1) != 0) {
          moves.set(kept++, move | doubt(neighbour));
        }
      } else if (checks == 0 || parries(Ply.to(move))) {
        moves.set(kept++, isPinned(from) ? move | Ply.UNTESTED : move);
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
