package banjo.tsume.engine;

import banjo.api.fairy.Position;

/// Facts about a [State] as it changes that a search needs beside the moves: where a check can be
/// blocked, and which squares are guarded. One thread uses one sight.
public final class Sight {
  private final State state;
  private final Grid grid;
  private final Attacks attacks;

  private int royal;
  private int step;
  private int gap;

  public Sight(State state) {
    this.state = state;
    grid = state.rules.grid;
    attacks = new Attacks(state, new Powers(state));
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
