package banjo.tsume.engine;

/// Lists the moves that may be legal. A move that two watches show to be surely legal is listed as
/// it is, one that is surely not is left out, and the rest are marked [Ply#UNTESTED].
final class Candidates {
  private static final long NEVER = -1;

  private final State state;
  private final Rules rules;
  private final char[] cells;
  private final Powers powers;
  private final Attacks attacks;
  private final Reach reach;
  private final Rebirths rebirths;

  /// What the check on the mover rests on or, if there is none, what the mover's safety does.
  private final Watch own;

  /// What the opponent's not being in check rests on.
  private final Watch foe;

  private int side;
  private int lastLanding;
  private boolean evading;
  private boolean checking;

  Candidates(State state, Powers powers, Attacks attacks) {
    this.state = state;
    this.powers = powers;
    this.attacks = attacks;
    rules = state.rules;
    cells = state.cells;
    reach = new Reach(state, powers.own);
    rebirths = new Rebirths(state, powers);
    own = new Watch(cells.length);
    foe = new Watch(cells.length);
  }

  /// Appends the candidates of the side to move.
  ///
  /// @param checksOnly whether a move that gives no check is illegal
  void list(MoveList out, boolean checksOnly) {
    begin(checksOnly);
    int checker = attacks.checker(side);
    evading = checker >= 0;
    if (evading) {
      attacks.watchCheck(checker, own);
    } else {
      attacks.watchCalm(side, own);
    }
    if (checking) {
      attacks.watchCalm(side ^ 1, foe);
    }
    listAll(out);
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
    listDrops(out, to);
  }

  private void begin(boolean checksOnly) {
    side = state.turn;
    checking = checksOnly;
    lastLanding = state.lastLanding();
  }

  private void beginPlainly() {
    begin(false);
    evading = false;
    own.noteEverything();
  }

  private void listAll(MoveList out) {
    long[] occupied = state.occupied[side];
    for (int word = 0; word < state.words; word++) {
      for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
        listPiece(out, word * 64 + Long.numberOfTrailingZeros(bits));
      }
    }
    if (state.held[side] == 0) {
      return;
    }
    Watch narrow = evading && !own.mindsEverything() ? own : checking ? foe : null;
    if (narrow == null || narrow.mindsEverything()) {
      for (int to = 0; to <= lastLanding; to++) {
        listDrops(out, to);
      }
    } else {
      for (int i = 0; i < narrow.count(); i++) {
        listDrops(out, narrow.square(i));
      }
    }
  }

  private void listPiece(MoveList out, int from) {
    int cell = cells[from];
    powers.acting = side;
    if (powers.isParalysed(from)) {
      return;
    }
    int count = reach.list(from, side, powers.of(from, cell));
    // A neutral piece acts for the opponent once it has moved, and may check its own mover.
    boolean minded = own.mindsLeaving(from) || Cell.isNeutral(cell);
    boolean uncovers = checking && foe.mindsLeaving(from);
    for (int i = 0; i < count; i++) {
      int to = reach.square(i);
      int victim = to == from ? 0 : cells[to];
      boolean possible =
          victim == 0
              ? reach.moves(i)
              : reach.captures(i) && Cell.obeys(victim, side ^ 1) && !Cell.isRoyal(victim);
      if (!possible || to > lastLanding) {
        continue;
      }
      long move = Ply.step(from, to);
      listStep(out, move, cell, victim, minded, uncovers);
      if (rules.mayPromote(cell, side, from, to)) {
        listStep(out, move | Ply.PROMOTES, rules.kinds.promoted(cell), victim, minded, uncovers);
      }
    }
  }

  private void listStep(
      MoveList out, long move, int cell, int victim, boolean minded, boolean uncovers) {
    if (victim != 0 && rules.rebirth != null) {
      MoveList reborn = rebirths.of(move);
      if (reborn.size() > 0) {
        if (rules.rebearsCaptor || mayStand(move, cell, victim)) {
          for (int i = 0; i < reborn.size(); i++) {
            out.add(reborn.get(i) | Ply.UNTESTED);
          }
        }
        return;
      }
    }
    long doubt = doubt(cell, Ply.to(move), minded, uncovers);
    if (doubt != NEVER && mayStand(move, cell, victim)) {
      out.add(move | doubt);
    }
  }

  private boolean mayStand(long move, int cell, int victim) {
    int from = Ply.from(move);
    int to = Ply.to(move);
    boolean sameFile = rules.grid.file(from) == rules.grid.file(to);
    return !rules.bars(cell, to) && !state.doublesPawns(cell, to, victim, sameFile ? cell : 0);
  }

  private void listDrops(MoveList out, int to) {
    if (cells[to] != 0 || to > lastLanding || rules.forbidsDrop(to)) {
      return;
    }
    for (long held = state.held[side]; held != 0; held &= held - 1) {
      int slot = Long.numberOfTrailingZeros(held);
      int cell = rules.slots.cell(slot, side);
      long doubt = doubt(cell, to, Cell.isNeutral(cell), false);
      if (doubt != NEVER && !rules.bars(cell, to) && !state.doublesPawns(cell, to, 0, 0)) {
        boolean mayMate = Cell.kind(cell) == Kinds.PAWN && mayCheckAsPawn(to);
        out.add(Ply.drop(slot, to) | (mayMate ? Ply.UNTESTED : doubt));
      }
    }
  }

  private boolean mayCheckAsPawn(int square) {
    return !rules.direct || Cell.isRoyal(cells[square + rules.grid.delta(0, 1, side)]);
  }

  /// Judges a piece's arrival: [#NEVER], [Ply#UNTESTED], or 0 if the move is surely legal.
  ///
  /// @param minded whether its leaving bears on the mover's safety
  /// @param uncovers whether its leaving may give check
  private long doubt(int cell, int to, boolean minded, boolean uncovers) {
    boolean touches = minded || (own.arrivals(to) >> cell & 1) != 0;
    if (evading && !touches) {
      return NEVER;
    }
    if (checking) {
      if (uncovers || (foe.arrivals(to) >> cell & 1) != 0) {
        return Ply.UNTESTED;
      }
      long threats = foe.threats(to);
      boolean anyPowers = rules.lending != null || (rules.kinds.borrowers >> cell & 1) != 0;
      if (anyPowers ? threats == 0 : (threats >> cell & 1) == 0) {
        return NEVER;
      }
      touches |= !rules.direct;
    }
    return touches ? Ply.UNTESTED : 0;
  }
}
