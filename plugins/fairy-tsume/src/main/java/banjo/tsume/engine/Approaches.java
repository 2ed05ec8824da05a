package banjo.tsume.engine;

import org.jspecify.annotations.Nullable;

/// The moves by which a side's pieces could come to attack one square, if the board were empty.
/// Each is a [Ply] with the two lines that must be open. It holds under [Rules#steady] rules.
final class Approaches {
  /// How many numbers an approach takes: its move, its way, and the step from its target to the
  /// centre, shifted as in a way.
  static final int SIZE = 3;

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

  /// Whether a piece may have approaches. Most have none, and this is quicker than [#of].
  boolean hasAny(int from, int cell) {
    return (idle[from] >> cell & 1) == 0;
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
        found.add(move);
        found.add(way);
        found.add(step);
        return;
      }
    }
  }
}
