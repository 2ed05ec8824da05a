package banjo.tsume.engine;

/// Lists the moves that may be legal, looking at as few pieces and squares as the rules allow.
/// [Arrivals] judges each.
final class Candidates {
  private final State state;
  private final char[] cells;
  private final Powers powers;
  private final Attacks attacks;
  private final Reach reach;
  private final Arrivals arrivals;
  private final Watch own;
  private final Watch foe;
  private final Peril peril;
  private final DirectChecks directChecks;
  private final DirectEvasions directEvasions;

  Candidates(State state, Powers powers, Attacks attacks) {
    this.state = state;
    this.powers = powers;
    this.attacks = attacks;
    cells = state.cells;
    reach = new Reach(state, powers.own);
    arrivals = new Arrivals(state, powers);
    own = arrivals.own;
    foe = arrivals.foe;
    directChecks = new DirectChecks(state, powers, arrivals, this);
    peril = new Peril(state, attacks);
    directEvasions = new DirectEvasions(state, arrivals, peril);
  }

  /// Appends the candidates of the side to move.
  ///
  /// @param checksOnly whether a move that gives no check is illegal
  void list(MoveList out, boolean checksOnly) {
    int side = begin();
    if (checksOnly ? listChecksAndSift(out) : directEvasions.list(out)) {
      return;
    }
    int checker = attacks.checker(side);
    arrivals.evading = checker >= 0;
    if (arrivals.evading) {
      attacks.watchCheck(checker, own);
    }
    if (checksOnly && directChecks.list(out, true)) {
      return;
    }
    if (!arrivals.evading) {
      attacks.watchCalm(side, own);
    }
    if (checksOnly) {
      arrivals.checking = true;
      attacks.watchCalm(side ^ 1, foe);
    }
    listAll(out);
  }

  /// Most positions have no check at all, and then the mover's own king need not be looked at.
  private boolean listChecksAndSift(MoveList out) {
    int start = out.size();
    if (!peril.applies() || !directChecks.list(out, false)) {
      return false;
    }
    if (out.size() > start) {
      peril.survey();
      peril.sift(out, start);
    }
    return true;
  }

  /// Appends every move that a piece can make, untested, with no shortcut.
  void listPlainly(MoveList out) {
    beginPlainly();
    listAll(out);
  }

  /// Appends the moves of one piece, untested.
  void listPlainly(MoveList out, int from) {
    beginPlainly();
    listPiece(out, from);
  }

  /// Appends the drops on one square, untested.
  void listDropsPlainly(MoveList out, int to) {
    beginPlainly();
    arrivals.drops(out, to, -1L, true);
  }

  private int begin() {
    arrivals.side = state.turn;
    arrivals.checking = false;
    arrivals.evading = false;
    own.clear();
    arrivals.lastLanding = state.lastLanding();
    return state.turn;
  }

  private void beginPlainly() {
    begin();
    own.noteEverything();
  }

  private void listAll(MoveList out) {
    for (int word = 0; word < state.words; word++) {
      for (long bits = state.pieces(state.turn, word); bits != 0; bits &= bits - 1) {
        listPiece(out, word * 64 + Long.numberOfTrailingZeros(bits));
      }
    }
    listDrops(out);
  }

  private void listDrops(MoveList out) {
    if (state.held[state.turn] == 0) {
      return;
    }
    Watch narrow =
        arrivals.evading && !own.mindsEverything() ? own : arrivals.checking ? foe : null;
    if (narrow == null || narrow.mindsEverything()) {
      for (int to = 0; to <= arrivals.lastLanding; to++) {
        arrivals.drops(out, to, -1L, false);
      }
    } else {
      for (int i = 0; i < narrow.count(); i++) {
        arrivals.drops(out, narrow.square(i), -1L, false);
      }
    }
  }

  private void listPiece(MoveList out, int from) {
    // A neutral piece acts for the opponent once it has moved, and may check its own mover.
    boolean minded = own.mindsLeaving(from) || Cell.isNeutral(cells[from]);
    listPiece(
        out, from, minded, arrivals.checking && foe.mindsLeaving(from), Ways.MOVES | Ways.CAPTURES);
  }

  /// Appends a piece's moves, its captures, or both, as the flags of a way in `uses` say.
  void listPiece(MoveList out, int from, boolean minded, boolean uncovers, int uses) {
    int side = state.turn;
    powers.acting = side;
    if (powers.isParalysed(from)) {
      return;
    }
    int count = reach.list(from, side, powers.of(from, cells[from]));
    for (int i = 0; i < count; i++) {
      int to = reach.square(i);
      if (arrivals.admits(to == from ? 0 : cells[to], reach.uses(i) & uses)
          && to <= arrivals.lastLanding) {
        arrivals.steps(out, from, to, minded, uncovers);
      }
    }
  }
}
