package banjo.tsume.engine;

import java.util.Arrays;

/// A position in one small array: the squares as far as the last piece, the hands and the turn.
public final class Snapshot {
  private static final int HEADER_BYTES = 32;

  private final char[] data;

  /// The position that a state is in now.
  public Snapshot(State state) {
    int first = state.rules.grid.square(1, 1);
    int squares = Math.max(0, state.lastPiece() + 1 - first);
    data = new char[squares + state.hands.length + 1];
    System.arraycopy(state.cells, first, data, 0, squares);
    System.arraycopy(state.hands, 0, data, squares, state.hands.length);
    data[data.length - 1] = (char) state.turn;
  }

  /// Sets a state of the same problem to this position, changing only what differs.
  public void restore(State state) {
    int first = state.rules.grid.square(1, 1);
    int squares = data.length - state.hands.length - 1;
    for (int last = state.lastPiece(); last >= first + squares; last = state.lastPiece()) {
      state.remove(last);
    }
    state.open(state.rules.grid.file(first + squares - 1));
    for (int i = 0; i < squares; i++) {
      int same = Arrays.mismatch(state.cells, first + i, first + squares, data, i, squares);
      if (same < 0) {
        break;
      }
      i += same;
      if (state.cells[first + i] != 0) {
        state.remove(first + i);
      }
      if (data[i] != 0) {
        state.put(first + i, data[i]);
      }
    }
    for (int i = 0; i < state.hands.length; i++) {
      if (data[squares + i] != state.hands[i]) {
        state.hold(i & 1, i >> 1, (short) (data[squares + i] - state.hands[i]));
      }
    }
    state.turn = data[data.length - 1];
  }

  /// The memory that it takes.
  public int bytes() {
    return HEADER_BYTES + Character.BYTES * data.length;
  }

  boolean isSamePosition(Snapshot other) {
    return Arrays.equals(data, other.data);
  }
}
