package banjo.tsume.solver.help;

/// Remembers with how many plies left each position has been searched. It grows up to a limit, and
/// then forgets, which costs only time.
///
/// Threads share it without locks: an entry is one word, and a lost one is only forgotten.
final class Visits {
  private static final int LEFT = 0xFF;
  private static final int BUCKET = 4;

  private final int largest;
  private volatile long[] entries = new long[1 << 10];
  private int added;

  Visits(long bytes) {
    // The old table lives on while the new one is filled.
    largest = (int) Long.highestOneBit(Math.clamp(bytes / 12, 1 << 10, 1 << 23));
  }

  /// The most plies with which the position was searched, or 0.
  int left(long key) {
    long[] table = entries;
    int start = bucket(key, table);
    for (int i = start; i < start + BUCKET; i++) {
      long entry = table[i];
      if (((entry ^ key) & ~LEFT) == 0) {
        return (int) entry & LEFT;
      }
    }
    return 0;
  }

  void add(long key, int left) {
    long[] table = entries;
    put(table, (key & ~LEFT) | Math.min(left, LEFT));
    if (table.length < largest && ++added > table.length / 2) {
      grow(table);
    }
  }

  private static void put(long[] table, long entry) {
    int start = bucket(entry, table);
    int cheapest = start;
    for (int i = start; i < start + BUCKET; i++) {
      if (((table[i] ^ entry) & ~LEFT) == 0) {
        cheapest = i;
        break;
      }
      if ((table[i] & LEFT) < (table[cheapest] & LEFT)) {
        cheapest = i;
      }
    }
    table[cheapest] = entry;
  }

  private synchronized void grow(long[] old) {
    if (entries.length == old.length) {
      long[] table = new long[Math.min(largest, old.length * 4)];
      for (long entry : old) {
        if (entry != 0) {
          put(table, entry);
        }
      }
      entries = table;
    }
  }

  private static int bucket(long key, long[] table) {
    return (int) (key >>> 32) & (table.length - BUCKET);
  }
}
