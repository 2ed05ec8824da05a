package banjo.tsume.engine;

import java.util.Arrays;

/// A growing list of [Ply] moves. A search uses one as a stack: each level appends its moves, and
/// truncates the list again when it is done.
public final class MoveList {
  private long[] moves = new long[4];
  private int size;

  public int size() {
    return size;
  }

  public long get(int index) {
    return moves[index];
  }

  public void set(int index, long move) {
    moves[index] = move;
  }

  public void add(long move) {
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, size * 2);
    }
    moves[size++] = move;
  }

  public void truncate(int size) {
    this.size = size;
  }

  public boolean contains(long move) {
    for (int i = 0; i < size; i++) {
      if (moves[i] == move) {
        return true;
      }
    }
    return false;
  }

  public long[] toArray() {
    return Arrays.copyOf(moves, size);
  }
}
