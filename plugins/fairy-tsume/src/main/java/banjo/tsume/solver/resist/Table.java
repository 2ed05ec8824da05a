package banjo.tsume.solver.resist;

/// What is known of the positions searched. All that concerns one board lies together, so that one
/// scan finds a proof or a refutation that holds for these hands too. The table starts small and
/// grows up to its limit; then it forgets what was cheapest to find.
///
/// Other threads use it through [#guest]s, with no lock. A key is stored mixed with the rest of its
/// entry, so an entry that two threads wrote at once, or that is half written, matches no key.
final class Table {
  /// An entry is a key, hands and a word of facts.
  private static final int WORDS = 3;

  private static final int FIRST_CAPACITY = 256;
  private static final int MOST_CAPACITY = 1 << 26;

  // The lowest two bits of the facts. A word of 0 is an entry that has never been used.
  private static final int SPENT = 0;
  private static final int OPEN = 1;
  private static final int PROVED = 2;
  private static final int REFUTED = 3;
  private static final long SPENT_FACTS = 4;

  /// Lengths are stored with this added, since a trial can make one negative.
  private static final int LENGTH_BIAS = 2;

  private final Hands hands;
  private final int limit;
  private long[] entries;
  private int capacity;
  private int used;
  private int usedBefore;

  /// Only there so that the compiler keeps the reads of [#fetch].
  long fetched;

  /// @param memory in bytes, for the table and the one that it grows out of together
  Table(Hands hands, long memory) {
    this.hands = hands;
    limit = Math.clamp(memory / 5 * 4 / (WORDS * Long.BYTES), FIRST_CAPACITY, MOST_CAPACITY);
    capacity = limit;
    while (capacity / 4 >= FIRST_CAPACITY) {
      capacity /= 4;
    }
    entries = new long[capacity * WORDS];
  }

  private Table(Table host, int room) {
    hands = host.hands;
    limit = 0;
    entries = host.entries;
    capacity = host.capacity;
    used = capacity / 2 - room;
    usedBefore = used;
  }

  /// The same entries, for one of so many other threads. A guest makes no room, so it must stop
  /// once it [#isFull]. Should the host move to a larger array, what the guest adds after that is
  /// lost.
  Table guest(int guests) {
    return new Table(this, capacity / 8 / guests);
  }

  boolean isFull() {
    return used > capacity / 2;
  }

  /// Counts the entries of a guest that has stopped.
  void dismiss(Table guest) {
    used += guest.capacity == capacity ? guest.used - guest.usedBefore : 0;
    if (isFull()) {
      makeRoom();
    }
  }

  /// Facts are a sort, the logarithm of the work done, and two numbers.
  private static long facts(int sort, int work, int first, int second) {
    return sort | work << 2 | (long) first << 20 | (long) second << 42;
  }

  private static int sort(long facts) {
    return (int) facts & 3;
  }

  private static int work(long facts) {
    return (int) facts >> 2 & 31;
  }

  private static int first(long facts) {
    return (int) (facts >> 20) & (Branch.NEVER - 1);
  }

  private static int second(long facts) {
    return (int) (facts >>> 42);
  }

  private static int length(long facts) {
    return first(facts) - LENGTH_BIAS;
  }

  private static int safeLength(long facts) {
    return second(facts) - LENGTH_BIAS;
  }

  private int home(long key) {
    return (int) Math.unsignedMultiplyHigh(key, capacity) * WORDS;
  }

  private int next(int at) {
    return at + WORDS == entries.length ? 0 : at + WORDS;
  }

  /// Touches the entries of several branches in one go, so that the processor fetches them from
  /// memory side by side and not one after another.
  void fetch(Branch[] branches, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      if (branches[i].waitsFor < 0) {
        sum += entries[home(branches[i].key) + 2];
      }
    }
    fetched = sum;
  }

  /// Fills in what is known of a branch within its plies, and says whether it has been searched. If
  /// not, its numbers are the least that other hands suggest.
  boolean read(Branch branch) {
    long key = branch.key;
    long own = branch.hands;
    long open = 0;
    int leastProof = 1;
    int leastDisproof = 1;
    branch.proof = 1;
    long facts;
    for (int at = home(key); (facts = entries[at + 2]) != 0; at = next(at)) {
      long other = entries[at + 1];
      if ((entries[at] ^ other ^ facts) != key) {
        continue;
      }
      int sort = sort(facts);
      if (sort == OPEN) {
        if (other == own) {
          open = facts;
        } else if (hands.covers(other, own)) {
          leastProof = Math.max(leastProof, first(facts));
        } else if (hands.covers(own, other)) {
          leastDisproof = Math.max(leastDisproof, second(facts));
        }
      } else if (sort == PROVED) {
        int longest = branch.isProved() ? branch.length - 1 : branch.plies;
        if (length(facts) <= longest && hands.covers(own, other)) {
          branch.prove(length(facts), safeLength(facts), other);
        }
      } else if (sort == REFUTED && length(facts) >= branch.plies && hands.covers(other, own)) {
        branch.refute(length(facts), other);
        return true;
      }
    }
    if (branch.isProved()) {
      return true;
    }
    branch.proof = open == 0 ? leastProof : first(open);
    branch.disproof = open == 0 ? leastDisproof : second(open);
    return open != 0;
  }

  /// Stores what a branch knows, in place of whatever that makes needless.
  ///
  /// @param spent how much work it took to learn
  void write(Branch branch, long spent) {
    int work = Math.min(31, Long.SIZE - Long.numberOfLeadingZeros(spent));
    int free = -1;
    int at = home(branch.key);
    for (long facts; (facts = entries[at + 2]) != 0; at = next(at)) {
      long other = entries[at + 1];
      if ((entries[at] ^ other ^ facts) == branch.key && supersedes(branch, other, facts)) {
        work = Math.max(work, work(facts));
        facts = entries[at + 2] = SPENT_FACTS;
      }
      if (free < 0 && sort(facts) == SPENT) {
        free = at;
      }
    }
    if (free < 0) {
      free = at;
      used++;
    }
    int length = branch.length + LENGTH_BIAS;
    long facts =
        branch.isOpen()
            ? facts(OPEN, work, branch.proof, branch.disproof)
            : branch.isProved()
                ? facts(PROVED, work, length, branch.safeLength + LENGTH_BIAS)
                : facts(REFUTED, work, length, 0);
    long other = branch.isOpen() ? branch.hands : branch.bound;
    entries[free] = branch.key ^ other ^ facts;
    entries[free + 1] = other;
    entries[free + 2] = facts;
    if (isFull() && limit > 0) {
      makeRoom();
    }
  }

  private boolean supersedes(Branch branch, long other, long facts) {
    int sort = sort(facts);
    if (branch.isOpen()) {
      return sort == OPEN && other == branch.hands;
    }
    if (branch.isProved()) {
      return (sort == OPEN || (sort == PROVED && length(facts) >= branch.length))
          && hands.covers(other, branch.bound);
    }
    return (sort == OPEN
            ? branch.length == Branch.FOREVER
            : sort == REFUTED && length(facts) <= branch.length)
        && hands.covers(branch.bound, other);
  }

  private void makeRoom() {
    if (capacity == limit) {
      forgetCheapest();
      return;
    }
    long[] old = entries;
    capacity = capacity > limit / 8 ? limit : capacity * 4;
    entries = new long[capacity * WORDS];
    used = 0;
    for (int at = 0; at < old.length; at += WORDS) {
      if (sort(old[at + 2]) != SPENT) {
        place(old[at], old[at + 1], old[at + 2]);
      }
    }
  }

  /// Keeps the dearest entries, up to half of them. Each is placed anew, beginning behind a gap, so
  /// that none is left beyond a gap that its scan would stop at.
  private void forgetCheapest() {
    int[] counts = new int[64];
    int gap = 0;
    for (int at = 0; at < entries.length; at += WORDS) {
      counts[worth(entries[at + 2])]++;
      gap = entries[at + 2] == 0 ? at : gap;
    }
    int least = counts.length;
    for (int kept = 0; least > 1 && kept + counts[least - 1] <= capacity / 4; ) {
      kept += counts[--least];
    }
    used = 0;
    for (int at = next(gap); at != gap; at = next(at)) {
      long facts = entries[at + 2];
      entries[at + 2] = 0;
      if (worth(facts) >= least) {
        place(entries[at], entries[at + 1], facts);
      }
    }
  }

  /// Proofs are worth the most, since the main line is read from them.
  private static int worth(long facts) {
    return sort(facts) == SPENT ? 0 : 1 + work(facts) + (sort(facts) == PROVED ? 4 : 0);
  }

  private void place(long mixed, long other, long facts) {
    int at = home(mixed ^ other ^ facts);
    while (entries[at + 2] != 0) {
      at = next(at);
    }
    entries[at] = mixed;
    entries[at + 1] = other;
    entries[at + 2] = facts;
    used++;
  }
}
