package banjo.tsume.engine;

/// Rules out most mates in one without making them, by finding a square that the king flees to. It
/// applies where the side to be mated has one royal piece, and that is an ordinary king.
final class Flights {
  private final State state;
  private final Rules rules;
  private final Powers powers;
  private final Attacks attacks;
  private final Trial trial;
  private final Reach reach;
  private final Watch watch;
  private int side;
  private int king;

  /// Whether the tables apply, and then: the squares that a mate must attack, and those that at
  /// least one and at least two pieces may attack now.
  private boolean tabled;

  private int needed;
  private int once;
  private int twice;

  /// The neighbour to which the king fled last, which is tried first.
  private int lastFlight;

  Flights(State state, Powers powers, Attacks attacks) {
    this.state = state;
    this.powers = powers;
    this.attacks = attacks;
    rules = state.rules;
    trial = new Trial(state, attacks);
    reach = new Reach(state, powers.own);
    watch = new Watch(state.cells.length);
  }

  /// Prepares for the moves of the side to move.
  ///
  /// @return false if none of them can mate
  boolean begin() {
    side = state.turn;
    king = state.loneKing(side ^ 1);
    tabled = king != 0 && rules.steady && staysFree();
    if (!tabled) {
      return true;
    }
    needed = Coverage.CENTRE;
    int[] neighbours = rules.grid.neighbours;
    // Where a capture ends in a rebirth, it may fail although the piece is unguarded.
    int capturable = rules.rebirth == null ? Cell.owner(side) : 0;
    for (int bit = 0; bit < neighbours.length; bit++) {
      int cell = state.cells[king + neighbours[bit]];
      needed |= cell == 0 || ((cell & capturable) != 0 && !Cell.isRoyal(cell)) ? 1 << bit : 0;
    }
    Coverage coverage = rules.coverage(king, side);
    long movers = state.heldKinds(side);
    once = 0;
    twice = 0;
    for (int word = 0; word < state.words; word++) {
      for (long bits = state.pieces(side, word); bits != 0; bits &= bits - 1) {
        int square = word * 64 + Long.numberOfTrailingZeros(bits);
        int attacked = coverage.attackedBy(square, state.cells[square]);
        twice |= once & attacked;
        once |= attacked;
        movers |= rules.kinds.forms(state.cells[square]);
      }
    }
    // A royal piece fills a flight by standing on it, and a rebirth can put a piece anywhere.
    return rules.rebirth != null
        || (rules.vetoes && state.royalCount[side] > 0)
        || (coverage.coverers(needed & ~once) & movers) != 0;
  }

  /// Whether no move can paralyse the king: the rules look at nothing else to decide that.
  private boolean staysFree() {
    if (rules.paralyses.length == 0) {
      return true;
    }
    watch.clear();
    powers.watch = watch;
    powers.acting = side ^ 1;
    boolean paralysed = powers.isParalysed(king);
    powers.watch = null;
    return !paralysed
        && !watch.mindsEverything()
        && watch.count() <= 1
        && (watch.count() == 0 || watch.square(0) == king);
  }

  /// Whether a move surely does not mate.
  boolean refutes(long move) {
    if (king == 0 || Ply.reborn(move) != 0) {
      return false;
    }
    if (tabled && leavesFlight(move)) {
      return true;
    }
    trial.begin(move, side);
    boolean refuted = hasFlight(side ^ 1) || attacks.attacker(king, side) < 0;
    trial.end();
    return refuted;
  }

  private boolean leavesFlight(long move) {
    Coverage coverage = rules.coverage(king, side);
    int from = Ply.from(move);
    int to = Ply.to(move);
    int cell = from == 0 ? rules.slots.cell(Ply.slot(move), side) : state.cells[from];
    int others = from == 0 ? once : twice | (once & ~coverage.attackedBy(from, cell));
    int arrived = Ply.promotes(move) ? rules.kinds.promoted(cell) : cell;
    int open = needed & ~(others | coverage.attackedBy(to, arrived));
    // The piece itself may fill one flight, if the king cannot simply take it.
    boolean fills = rules.rebirth != null || Cell.isRoyal(cell);
    return open != 0 && !(fills && Integer.bitCount(open) == 1);
  }

  /// Whether the king could surely capture a piece that is dropped next to it.
  boolean takesDrop(int square) {
    return rules.direct
        && rules.rebirth == null
        && state.loneKing(state.turn ^ 1) == square + rules.grid.delta(0, 1, state.turn)
        && attacks.attacker(square, state.turn) < 0;
  }

  /// Whether a side's ordinary king has a legal move without a rebirth. It works during a [Trial].
  boolean hasFlight(int fleeing) {
    int from = state.loneKing(fleeing);
    powers.acting = fleeing;
    if (from == 0 || powers.isParalysed(from)) {
      return false;
    }
    long kinds = powers.of(from, state.cells[from]);
    if (kinds != 1L << Kinds.KING) {
      return hasBorrowedFlight(from, fleeing, kinds);
    }
    int[] neighbours = rules.grid.neighbours;
    for (int i = lastFlight; i < lastFlight + neighbours.length; i++) {
      if (isFlight(from, from + neighbours[i & 7], fleeing, Ways.MOVES | Ways.CAPTURES)) {
        lastFlight = i & 7;
        return true;
      }
    }
    return false;
  }

  private boolean hasBorrowedFlight(int from, int fleeing, long kinds) {
    int farthest = rules.grid.file(from) + rules.grid.board().margin();
    for (int i = 0, count = reach.list(from, fleeing, kinds); i < count; i++) {
      int to = reach.square(i);
      if (rules.grid.file(to) <= farthest && isFlight(from, to, fleeing, reach.uses(i))) {
        return true;
      }
    }
    return false;
  }

  private boolean isFlight(int from, int to, int fleeing, int uses) {
    int victim = state.cells[to];
    if (!Ways.admit(uses, victim, fleeing) || (victim != 0 && rules.rebirth != null)) {
      return false;
    }
    int cell = state.show(from, 0);
    state.show(to, cell);
    boolean safe = attacks.attacker(to, fleeing ^ 1) < 0;
    state.show(to, victim);
    state.show(from, cell);
    return safe;
  }
}
