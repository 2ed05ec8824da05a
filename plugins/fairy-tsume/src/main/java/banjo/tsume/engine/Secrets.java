package banjo.tsume.engine;

/// One hidden piece of one world, packed into an int: its place above its [Cell]. A place is a
/// square, or one of two numbers in the wall that stand for the hands.
public final class Secrets {
  private Secrets() {}

  public static int onBoard(int square, int cell) {
    return square << 12 | cell;
  }

  public static int inHand(int side, int cell) {
    return onBoard(side + 1, cell);
  }

  public static boolean isInHand(int secret) {
    return square(secret) <= 2;
  }

  /// The side that holds it, if it [#isInHand].
  public static int holder(int secret) {
    return square(secret) - 1;
  }

  public static int square(int secret) {
    return secret >> 12;
  }

  public static int cell(int secret) {
    return secret & 0xFFF;
  }

  /// Adds a hidden piece to a position (`change` 1) or takes it out again (-1).
  ///
  /// @param rest whether the defender holds the rest of the set, and so lacks what this piece is
  static void apply(State state, int secret, boolean rest, int change) {
    place(state, secret, cell(secret), change);
    charge(state, secret, rest, change);
  }

  /// Adds a hidden piece to a position as an ordinary one.
  static void reveal(State state, int secret, boolean rest) {
    place(state, secret, cell(secret) & ~Cell.HIDDEN, 1);
    charge(state, secret, rest, 1);
  }

  private static void place(State state, int secret, int cell, int change) {
    if (isInHand(secret)) {
      state.hold(holder(secret), state.rules.slots.of(cell), change);
    } else if (change > 0) {
      state.put(square(secret), cell);
    } else {
      state.remove(square(secret));
    }
  }

  private static void charge(State state, int secret, boolean rest, int change) {
    int cell = cell(secret);
    if (rest && (cell & Cell.KIND_HIDDEN) != 0 && Cell.kind(cell) != Kinds.KING) {
      int kind = state.rules.kinds.unpromoted(Cell.kind(cell));
      if (kind < Kinds.SHOGI) {
        state.hold(1, state.rules.slots.of(kind | Cell.DEFENDER), -change);
      }
    }
  }
}
