package banjo.tsume.engine;

import java.util.Arrays;

/// A compact copy of a position, as far as its last piece. It has the indexes too, since copying
/// them back is several times quicker than putting the pieces in place.
public final class Snapshot {
  private static final int HEADER_BYTES = 96;

  /// The squares, the files' pawns, the hands, and each side's royal pieces after their number.
  private final char[] data;

  private final long[] occupied;
  private final long placementKey;
  private final long handKey;
  private final long attackerHolds;
  private final long defenderHolds;
  private final int last;
  private final int turn;

  /// The position that a state is in now.
  public Snapshot(State state) {
    int first = state.rules.grid.square(1, 1);
    last = Math.max(first, state.lastPiece());
    int squares = last + 1 - first;
    int files = state.rules.grid.file(last);
    int at = squares + files + state.hands.length;
    data = new char[at + 2 + state.royalCount[0] + state.royalCount[1]];
    System.arraycopy(state.cells, first, data, 0, squares);
    System.arraycopy(state.pawns, 1, data, squares, files);
    System.arraycopy(state.hands, 0, data, squares + files, state.hands.length);
    for (int side = 0; side < 2; side++) {
      data[at++] = (char) state.royalCount[side];
      for (int i = 0; i < state.royalCount[side]; i++) {
        data[at++] = (char) state.royals[side][i];
      }
    }
    occupied = Arrays.copyOf(state.occupied, 2 * (last >> 6) + 2);
    placementKey = state.placementKey;
    handKey = state.handKey;
    attackerHolds = state.held[0];
    defenderHolds = state.held[1];
    turn = state.turn;
  }

  /// Sets a state of the same problem to this position.
  public void restore(State state) {
    for (int beyond = state.lastPiece(); beyond > last; beyond = state.lastPiece()) {
      state.remove(beyond);
    }
    int first = state.rules.grid.square(1, 1);
    int squares = last + 1 - first;
    int files = state.rules.grid.file(last);
    state.open(files);
    System.arraycopy(data, 0, state.cells, first, squares);
    System.arraycopy(data, squares, state.pawns, 1, files);
    System.arraycopy(data, squares + files, state.hands, 0, state.hands.length);
    for (int side = 0, at = squares + files + state.hands.length; side < 2; side++) {
      state.royalCount[side] = 0;
      for (int left = data[at++]; left > 0; left--) {
        state.addRoyal(side, data[at++]);
      }
    }
    System.arraycopy(occupied, 0, state.occupied, 0, occupied.length);
    state.placementKey = placementKey;
    state.handKey = handKey;
    state.held[0] = attackerHolds;
    state.held[1] = defenderHolds;
    state.turn = turn;
  }

  /// The memory that it takes.
  public int bytes() {
    return HEADER_BYTES + Character.BYTES * data.length + Long.BYTES * occupied.length;
  }

  /// Whether a state is in this position. Its royal pieces may be listed in another order.
  boolean isOf(State state) {
    var other = new Snapshot(state);
    int end = other.data.length - 2 - state.royalCount[0] - state.royalCount[1];
    return data.length == other.data.length
        && Arrays.equals(data, 0, end, other.data, 0, end)
        && Arrays.equals(occupied, other.occupied)
        && turn == other.turn;
  }
}
