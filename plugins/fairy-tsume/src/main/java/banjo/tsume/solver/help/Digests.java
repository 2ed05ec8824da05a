package banjo.tsume.solver.help;

/// A set of digests in one array, each with a small stamp in its lowest bits.
final class Digests {
  static final int STAMPS = 7;
  static final int ABSENT = -1;

  private long[] entries = new long[64];
  private int count;

  /// Adds a digest, unless it is there.
  ///
  /// @return the stamp that it had, or [#ABSENT]
  int add(long key, int stamp) {
    int slot = find(entries, key);
    long entry = entries[slot];
    if (entry != 0) {
      return (int) entry & STAMPS;
    }
    entries[slot] = (key & ~STAMPS) | stamp;
    if (++count > entries.length / 8 * 5) {
      grow();
    }
    return ABSENT;
  }

  boolean contains(long key) {
    return entries[find(entries, key)] != 0;
  }

  /// Reads where a digest would be. Reading many in a row fetches them from memory side by side,
  /// which is several times faster than waiting for each in turn.
  long touch(long key) {
    return entries[home(entries, key)];
  }

  /// The most memory that the set can take by the time that so many more have been added.
  long bytes(int more) {
    return 8L * (entries.length + (count + more > entries.length / 8 * 5 ? nextLength() : 0L));
  }

  /// The other threads wait while the set grows, so it takes large steps while memory is no object.
  private int nextLength() {
    return entries.length * (entries.length >= 1 << 15 && entries.length <= 1 << 21 ? 4 : 2);
  }

  private void grow() {
    long[] larger = new long[nextLength()];
    for (long entry : entries) {
      if (entry != 0) {
        larger[find(larger, entry)] = entry;
      }
    }
    entries = larger;
  }

  /// By the highest bits, so that growing walks both arrays in order.
  private static int home(long[] table, long key) {
    return (int) (((key >>> 32) * table.length) >>> 32);
  }

  private static int find(long[] table, long key) {
    int slot = home(table, key);
    while (table[slot] != 0 && ((table[slot] ^ key) & ~STAMPS) != 0) {
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }
}
