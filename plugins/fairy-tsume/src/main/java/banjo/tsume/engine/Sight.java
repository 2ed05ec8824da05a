package banjo.tsume.engine;

import banjo.api.fairy.Position;

/// Facts about a [State] as it changes that a search needs beside the moves: where a check can be
/// blocked, and which squares are guarded. One thread uses one sight.
public final class Sight {
  private final State state;
  private final Grid grid;
  private final Attacks attacks;

  private final Flights flights;

  /// The defender's king, or 0 if no tables apply to it.
  private int king;

  /// The squares around it that it could step to if nothing guarded them, and those that one piece
  /// and that several guard.
  private int open;

  private int once;
  private int twice;

  private int royal;
  private int step;
  private int gap;

  public Sight(State state) {
    this.state = state;
    grid = state.rules.grid;
    var powers = new Powers(state);
    attacks = new Attacks(state, powers);
    flights = new Flights(state, powers, attacks);
  }

  /// Whether a drop can answer a check only by blocking its line.
  public boolean dropsOnlyBlock() {
    return state.rules.direct;
  }

  /// Finds a check on the side to move, for [#blocks].
  ///
  /// @return how many squares lie between the two pieces, or -1 if there is no check
  public int findCheck() {
    gap = -1;
    for (int i = 0; i < state.royalCount[state.turn] && gap <= 0; i++) {
      royal = state.royals[state.turn][i];
      int checker = attacks.attacker(royal, state.turn ^ 1);
      if (checker != Position.NONE) {
        int steps = gcd(files(checker, royal), ranks(checker, royal));
        step = (checker - royal) / steps;
        gap = steps - 1;
      }
    }
    return gap;
  }

  /// Whether a move puts a piece that is not royal on an empty square between the two pieces of the
  /// check found last.
  public boolean blocks(long move) {
    int to = Ply.to(move);
    if (gap <= 0 || state.cells[to] != 0 || Cell.isRoyal(state.cells[Ply.from(move)])) {
      return false;
    }
    int steps = (to - royal) / step;
    return steps >= 1 && steps <= gap && royal + steps * step == to;
  }

  /// Sets a flag on those moves of the side to move that surely do not mate, whatever may be
  /// interposed: they give no check, or the king steps out of it.
  public void flagFlights(MoveList moves, long flag) {
    boolean possible = flights.begin();
    for (int i = 0; i < moves.size(); i++) {
      if (!possible || flights.refutes(moves.get(i))) {
        moves.set(i, moves.get(i) | flag);
      }
    }
  }

  /// Looks at the squares around the defender's king, for [#flightsAfter].
  public void surround() {
    king = state.rules.steady ? state.loneKing(1) : 0;
    open = 0;
    once = 0;
    twice = 0;
    if (king == 0) {
      return;
    }
    for (int bit = 0; bit < grid.neighbours.length; bit++) {
      int cell = state.cells[king + grid.neighbours[bit]];
      open |= cell < Cell.STONE && !Cell.obeys(cell, 1) ? 1 << bit : 0;
    }
    Coverage coverage = state.rules.coverage(king, 0);
    for (int word = 0; word < state.words; word++) {
      for (long bits = state.pieces(0, word); bits != 0; bits &= bits - 1) {
        int square = word * 64 + Long.numberOfTrailingZeros(bits);
        int guarded = guarded(coverage, square, state.cells[square]);
        twice |= once & guarded;
        once |= guarded;
      }
    }
  }

  /// Which open squares around the king a piece guards, through the king too.
  private int guarded(Coverage coverage, int square, int cell) {
    int attacked = coverage.attackedBy(square, cell);
    int guarded = attacked >> Coverage.SURELY & open;
    for (int bits = attacked & open & ~guarded; bits != 0; bits &= bits - 1) {
      int target = king + grid.neighbours[Integer.numberOfTrailingZeros(bits)];
      int delta = (target - square) / gcd(files(target, square), ranks(target, square));
      int next = square + delta;
      while (next != target && (state.cells[next] == 0 || next == king)) {
        next += delta;
      }
      guarded |= next == target ? bits & -bits : 0;
    }
    return guarded;
  }

  /// About how many squares the defender's king can step to after a move of the attacker's. It
  /// overlooks the lines that the move opens or closes.
  public int flightsAfter(long move) {
    if (king == 0) {
      return 0;
    }
    Coverage coverage = state.rules.coverage(king, 0);
    int from = Ply.from(move);
    int cell = from == 0 ? state.rules.slots.cell(Ply.slot(move), 0) : state.cells[from];
    int others = from == 0 ? once : twice | (once & ~coverage.attackedBy(from, cell));
    int arrived = Ply.promotes(move) ? state.rules.kinds.promoted(cell) : cell;
    return Integer.bitCount(open & ~(others | guarded(coverage, Ply.to(move), arrived)));
  }

  /// Whether a side could capture on a square, if a piece stood there.
  public boolean guards(int side, int square) {
    return attacks.attacker(square, side) != Position.NONE;
  }

  /// How many steps of a king lie between two squares.
  public int distance(int one, int other) {
    return Math.max(files(one, other), ranks(one, other));
  }

  private int files(int one, int other) {
    return Math.abs(grid.file(one) - grid.file(other));
  }

  private int ranks(int one, int other) {
    return Math.abs(grid.rank(one) - grid.rank(other));
  }

  private static int gcd(int a, int b) {
    return b == 0 ? Math.max(a, 1) : gcd(b, a % b);
  }
}
