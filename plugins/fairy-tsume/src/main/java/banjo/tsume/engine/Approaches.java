package banjo.tsume.engine;

import org.jspecify.annotations.Nullable;

/// The moves by which a side's pieces could come to attack one square, if the board were empty.
/// Each is a [Ply] with two lines that must be open: to its target, and from there on. It holds
/// under [Rules#steady] rules.
final class Approaches {
  /// How many numbers an approach takes. Two are the first 128 squares' bits that must be empty,
  /// which rule most approaches out at a glance. Then come the move, and its two steps.
  static final int SIZE = 4;

  private final Rules rules;
  private final int centre;
  private final int side;
  private final int kinds;
  private final @Nullable Entry[] entries;

  /// By square: the kinds known to have no approach. A bit that a race loses is set again later.
  private final long[] idle;

  /// Its final field lets threads share a list without a lock.
  private static final class Entry {
    final long[] list;

    Entry(long[] list) {
      this.list = list;
    }
  }

  Approaches(Rules rules, int centre, int side) {
    this.rules = rules;
    this.centre = centre;
    this.side = side;
    kinds = rules.kinds.count();
    entries = new Entry[rules.grid.size() * kinds];
    idle = new long[rules.grid.size()];
  }

  /// Those of a word's pieces that may have approaches. Most have none, and sorting them out
  /// without a branch is quicker than asking each.
  long busy(char[] cells, int word, long pieces) {
    long busy = pieces;
    int first = word * 64;
    for (long bits = pieces; bits != 0; bits &= bits - 1) {
      int bit = Long.numberOfTrailingZeros(bits);
      busy ^= (idle[first + bit] >> cells[first + bit] & 1) << bit;
    }
    return busy;
  }

  /// The approaches of one piece. If it is aimed at the centre already, the first has the move 0.
  long[] of(int from, int cell) {
    int index = from * kinds + Cell.kind(cell);
    Entry entry = entries[index];
    if (entry == null) {
      entry = new Entry(list(from, Cell.kind(cell)));
      entries[index] = entry;
    }
    if (entry.list.length == 0) {
      idle[from] |= 1L << cell;
    }
    return entry.list;
  }

  private long[] list(int from, int kind) {
    var found = new MoveList();
    add(found, 0, 0, from, kind);
    Ways ways = rules.ways[side];
    for (int leap : ways.leaps[kind]) {
      addStep(found, from, from + (leap >> Ways.FLAG_BITS), leap, kind);
    }
    for (int ride : ways.rides[kind]) {
      int delta = ride >> Ways.FLAG_BITS;
      for (int to = from + delta; to != centre && rules.grid.file(to) != 0; to += delta) {
        addStep(found, from, to, ride, kind);
      }
    }
    return found.toArray();
  }

  private void addStep(MoveList found, int from, int to, int way, int kind) {
    if (to != from && to != centre && rules.grid.file(to) != 0) {
      add(found, Ply.step(from, to), way, to, kind);
      if (rules.mayPromote(kind, side, from, to)) {
        add(found, Ply.step(from, to) | Ply.PROMOTES, way, to, rules.kinds.promoted(kind));
      }
    }
  }

  private void add(MoveList found, long move, int way, int square, int kind) {
    Ways ways = rules.ways[side];
    for (int line = 0; line < ways.lines.length; line++) {
      int step = ways.lines[line];
      boolean aimed = square + step == centre && (ways.near[line] >> kind & 1) != 0;
      if ((ways.far[line] >> kind & 1) != 0) {
        for (int next = square + step; !aimed && rules.grid.file(next) != 0; next += step) {
          aimed = next == centre;
        }
      }
      if (aimed) {
        long[] open = new long[2];
        if (move != 0) {
          markBetween(open, Ply.from(move), square, way >> Ways.FLAG_BITS);
          markBetween(open, square, centre, step);
        }
        found.add(open[0]);
        found.add(open[1]);
        found.add(move);
        found.add((long) (way >> Ways.FLAG_BITS) << Integer.SIZE | Integer.toUnsignedLong(step));
        return;
      }
    }
  }

  private static void markBetween(long[] bits, int from, int to, int step) {
    for (int square = from + step; square != to; square += step) {
      if (square < 2 * Long.SIZE) {
        bits[square >> 6] |= 1L << square;
      }
    }
  }
}
