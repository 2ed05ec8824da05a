package banjo.tsume.engine;

import java.util.Arrays;

/// Collects worlds without repeats. A world is a sorted row of [Secrets].
final class WorldSet {
  private final int width;
  private int[] rows;
  private int count;

  /// An open hash table of row numbers plus one.
  private int[] table = new int[8];

  WorldSet(int width) {
    this.width = width;
    rows = new int[4 * width];
  }

  int count() {
    return count;
  }

  /// Adds a world, which is sorted in place.
  void add(int[] world) {
    Arrays.sort(world);
    int slot = find(world, 0);
    if (table[slot] != 0) {
      return;
    }
    System.arraycopy(world, 0, rows, count * width, width);
    table[slot] = ++count;
    if (2 * count == table.length) {
      rows = Arrays.copyOf(rows, table.length * width);
      table = new int[2 * table.length];
      for (int row = 0; row < count; row++) {
        table[find(rows, row * width)] = row + 1;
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
