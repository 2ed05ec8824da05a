package banjo.tsume.engine;

/// A position that is changed in place: a [Placement], the hands and the side to move.
public final class State extends Placement {
  private static final long DEFENDER_TO_MOVE = 0x6A09E667F3BCC909L;

  /// By slot, then side: how many are in hand.
  final char[] hands;

  /// By side: a bit for each slot that is not empty.
  final long[] held;

  int turn;
  long handKey;

  /// An empty board.
  public State(Rules rules) {
    super(rules);
    hands = new char[2 * rules.slots.count()];
    held = new long[2];
  }

  /// A copy of a position, under rules with the same [Rules.Source].
  public State(State other, Rules rules) {
    super(other, rules);
    hands = other.hands.clone();
    held = other.held.clone();
    turn = other.turn;
    handKey = other.handKey;
  }

  public State copy() {
    return new State(this, rules);
  }

  public int turn() {
    return turn;
  }

  public void setTurn(int side) {
    turn = side;
  }

  public int count(int side, int slot) {
    return (short) hands[2 * slot + side];
  }

  /// The set of slots in which a side has something.
  public long held(int side) {
    return held[side];
  }

  /// The set of kinds that a side has in hand.
  long heldKinds(int side) {
    // The first slots are the ordinary pieces, in the order of their kinds.
    long ordinary = (2L << Kinds.PAWN) - 1;
    long kinds = held[side] & ordinary;
    for (long slots = held[side] & ~ordinary; slots != 0; slots &= slots - 1) {
      kinds |= 1L << rules.slots.cell(Long.numberOfTrailingZeros(slots), side);
    }
    return kinds;
  }

  /// A digest of the board and the side to move.
  public long boardKey() {
    return turn == 0 ? placementKey : placementKey ^ DEFENDER_TO_MOVE;
  }

  /// What [#boardKey] will be after a move.
  public long boardKeyAfter(long move) {
    long key = boardKey() ^ DEFENDER_TO_MOVE;
    int to = Ply.to(move);
    if (Ply.isDrop(move)) {
      return key ^ digest(to << 16 | rules.slots.cell(Ply.slot(move), turn));
    }
    int from = Ply.from(move);
    int cell = cells[from];
    if (to != from && cells[to] != 0) {
      key ^= digest(to << 16 | cells[to]);
      if (Ply.reborn(move) != 0 && !rules.rebearsCaptor) {
        key ^= digest(Ply.reborn(move) << 16 | rules.rebornVictim(cells[to]));
      }
    }
    int arrived = Ply.promotes(move) ? rules.kinds.promoted(cell) : cell;
    return key ^ digest(from << 16 | cell) ^ digest(landing(move) << 16 | arrived);
  }

  /// A digest of the whole position.
  public long key() {
    return boardKey() + handKey;
  }

  /// Adds to a slot of a side's hand, or takes from it.
  public void hold(int side, int slot, int change) {
    int count = count(side, slot) + change;
    hands[2 * slot + side] = (char) count;
    held[side] = count > 0 ? held[side] | 1L << slot : held[side] & ~(1L << slot);
    handKey += change * handDigest(side, slot);
  }

  private static long handDigest(int side, int slot) {
    return digest(2 * slot + side + 1);
  }

  /// What [#key] would be after a move.
  public long keyAfter(long move) {
    long key = boardKeyAfter(move) + handKey;
    if (Ply.isDrop(move)) {
      return key - handDigest(turn, Ply.slot(move));
    }
    int victim = Ply.to(move) == Ply.from(move) ? 0 : cells[Ply.to(move)];
    return victim != 0 && (Ply.reborn(move) == 0 || rules.rebearsCaptor)
        ? key + handDigest(turn, rules.slots.of(victim))
        : key;
  }

  /// Makes a move, legal or not.
  ///
  /// @return the captured piece or 0, which [#unmake] needs
  public int make(long move) {
    int side = turn;
    int to = Ply.to(move);
    turn ^= 1;
    if (cells[to] == Cell.WALL) {
      open(rules.grid.file(to));
    }
    if (Ply.isDrop(move)) {
      hold(side, Ply.slot(move), -1);
      put(to, rules.slots.cell(Ply.slot(move), side));
      return 0;
    }
    if (cells[to] == 0 && !Ply.promotes(move)) {
      shift(Ply.from(move), to);
      return 0;
    }
    int cell = remove(Ply.from(move));
    int victim = cells[to];
    int reborn = Ply.reborn(move);
    if (victim != 0) {
      remove(to);
      if (reborn == 0 || rules.rebearsCaptor) {
        hold(side, rules.slots.of(victim), 1);
      } else {
        put(reborn, rules.rebornVictim(victim));
      }
    }
    put(landing(move), Ply.promotes(move) ? rules.kinds.promoted(cell) : cell);
    return victim;
  }

  /// Takes back the last move.
  public void unmake(long move, int victim) {
    turn ^= 1;
    if (victim == 0 && !Ply.isDrop(move) && !Ply.promotes(move)) {
      shift(Ply.to(move), Ply.from(move));
      return;
    }
    int cell = remove(landing(move));
    if (Ply.isDrop(move)) {
      hold(turn, Ply.slot(move), 1);
      return;
    }
    if (victim != 0) {
      if (Ply.reborn(move) == 0 || rules.rebearsCaptor) {
        hold(turn, rules.slots.of(victim), -1);
      } else {
        remove(Ply.reborn(move));
      }
      put(Ply.to(move), victim);
    }
    put(Ply.from(move), Ply.promotes(move) ? rules.kinds.unpromoted(cell) : cell);
  }

  /// Where the piece that moves ends up.
  public int landing(long move) {
    return rules.rebearsCaptor && Ply.reborn(move) != 0 ? Ply.reborn(move) : Ply.to(move);
  }
}
