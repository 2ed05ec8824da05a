package banjo.tsume.engine;

/// Whether a position could stand as a diagram.
public final class Validity {
  private Validity() {}

  /// Whether no piece is barred, no pawn is doubled, and the side not to move is not in check.
  public static boolean holds(Referee referee) {
    State state = referee.state();
    for (int square = state.nextPiece(-1); square >= 0; square = state.nextPiece(square)) {
      if (isBarred(state, square) || isDoubled(state, square)) {
        return false;
      }
    }
    return !referee.inCheck(state.turn ^ 1);
  }

  public static boolean isBarred(State state, int square) {
    return state.rules.bars(state.cells[square], square);
  }

  public static boolean isDoubled(State state, int square) {
    return state.doublesPawns(state.cells[square], square, state.cells[square], 0);
  }
}
