package banjo.tsume.engine;

import java.util.Arrays;

/// Collects worlds. A world is a sorted row of [Secrets]. A repeated one changes no answer and only
/// costs time, so repeats are looked for only where they are likely.
final class WorldSet {
  private final int width;
  private int[] rows;
  private int count;

  /// An open hash table of row numbers plus one.
  private int[] table = new int[8];

  private int hashed;

  /// @param expected about how many worlds there will be
  WorldSet(int width, int expected) {
    this.width = width;
    rows = new int[(expected + 1) * width];
  }

  int count() {
    return count;
  }

  /// Adds a world that is unlikely to be there already.
  void append(int[] world) {
    if (count * width == rows.length) {
      rows = Arrays.copyOf(rows, 2 * rows.length);
    }
    int start = count++ * width;
    for (int i = 0; i < width; i++) {
      int at = start + i;
      for (; at > start && rows[at - 1] > world[i]; at--) {
        rows[at] = rows[at - 1];
      }
      rows[at] = world[i];
    }
  }

  /// Adds a world, unless it has been added in this way before.
  void add(int[] world) {
    append(world);
    int slot = find(rows, (count - 1) * width);
    if (table[slot] != 0) {
      count--;
      return;
    }
    table[slot] = count;
    if (2 * ++hashed == table.length) {
      int[] old = table;
      table = new int[4 * old.length];
      for (int row : old) {
        if (row != 0) {
          table[find(rows, (row - 1) * width)] = row;
        }
      }
    }
  }

  private int find(int[] source, int start) {
    int slot = (int) digest(source, start, width) & (table.length - 1);
    while (table[slot] != 0) {
      int row = (table[slot] - 1) * width;
      if (Arrays.equals(rows, row, row + width, source, start, start + width)) {
        break;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }

  static long digest(int[] source, int start, int width) {
    long digest = 0;
    for (int i = start; i < start + width; i++) {
      digest = State.digest(digest + source[i]);
    }
    return digest;
  }

  int[] rows() {
    return Arrays.copyOf(rows, count * width);
  }
}
