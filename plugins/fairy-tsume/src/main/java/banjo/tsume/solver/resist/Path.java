package banjo.tsume.solver.resist;

import banjo.tsume.engine.State;
import java.util.Arrays;

/// The positions from the start of a search to the present one. To return to one of them gains the
/// attacker nothing, so it refutes a move; but only on this path. Such refutations are kept here,
/// apart from the [Table], and are used again only on a path that begins the same way.
final class Path {
  private static final int FILTER = 1 << 11;
  private static final int LEAST_KEPT = 1 << 6;
  private static final int MOST_KEPT = 1 << 18;

  /// A kept refutation is a position's digest, a path's digest, and a word of facts.
  private static final int WORDS = 3;

  private final Hands hands;
  private final int mostKept;

  /// How many positions of the path have a key that ends so.
  private final short[] filter = new short[FILTER];

  private long[] keys = new long[16];
  private long[] held = new long[16];

  /// By depth: a digest of the path as far as there.
  private long[] digests = new long[16];

  private int size;
  private long[] kept = new long[LEAST_KEPT * WORDS];
  private int written;

  /// @param memory in bytes
  Path(Hands hands, long memory) {
    this.hands = hands;
    mostKept = Math.clamp(memory / (2 * WORDS * Long.BYTES), LEAST_KEPT, MOST_KEPT);
  }

  void push(Branch branch) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      held = Arrays.copyOf(held, 2 * size);
      digests = Arrays.copyOf(digests, 2 * size);
    }
    keys[size] = branch.key;
    held[size] = branch.hands;
    digests[size] = State.digest(digest(branch) + (size == 0 ? 0 : digests[size - 1]));
    filter[(int) branch.key & (FILTER - 1)]++;
    size++;
  }

  void pop() {
    filter[(int) keys[--size] & (FILTER - 1)]--;
  }

  private static long digest(Branch branch) {
    return branch.key + State.digest(branch.hands);
  }

  /// Refutes a branch that returns to a board of the path with no better hands, or that has been
  /// found to lead to such a return.
  void judge(Branch branch, boolean mayBeKept) {
    if (filter[(int) branch.key & (FILTER - 1)] != 0) {
      for (int depth = size - 1; depth >= 0; depth--) {
        if (keys[depth] == branch.key && hands.covers(held[depth], branch.hands)) {
          branch.refute(Branch.FOREVER, held[depth]);
          branch.returnsTo(depth, depth);
          return;
        }
      }
    }
    if (mayBeKept && written > 0) {
      recall(branch);
    }
  }

  private void recall(Branch branch) {
    long digest = digest(branch);
    int at = place(digest);
    if (kept[at] == digest) {
      long facts = kept[at + 2];
      int length = (short) facts;
      int last = (short) (facts >> 32);
      if (length >= branch.plies && last < size && digests[last] == kept[at + 1]) {
        branch.refute(length, branch.hands);
        branch.returnsTo((short) (facts >> 16), last);
      }
    }
  }

  /// Keeps a refutation that returns to this path.
  void keep(Branch branch) {
    int room = kept.length / WORDS;
    if (++written > room / 2 && room * 8 <= mostKept) {
      kept = new long[kept.length * 8];
    }
    long digest = digest(branch);
    int at = place(digest);
    kept[at] = digest;
    kept[at + 1] = digests[branch.lastReturn];
    kept[at + 2] =
        (branch.length & 0xFFFF) | (long) branch.firstReturn << 16 | (long) branch.lastReturn << 32;
  }

  private int place(long digest) {
    return (int) Math.unsignedMultiplyHigh(digest, kept.length / WORDS) * WORDS;
  }
}
