package banjo.tsume.engine;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// The ways of every kind for one side, as tables: forwards by kind, and backwards by line.
final class Ways {
  static final int MOVES = 1;
  static final int CAPTURES = 2;

  /// For a hop: it rides on behind the hurdle.
  static final int RIDES_ON = 4;

  static final int FLAG_BITS = 3;

  /// By kind: a difference of squares, shifted left by [#FLAG_BITS], with its flags.
  final int[][] leaps;

  final int[][] rides;
  final int[][] hops;

  /// The directions in which something captures, from the captor to its victim.
  final int[] lines;

  /// By line: the kinds that capture one step away, further away, directly behind a hurdle, and
  /// further behind one.
  final long[] near;

  final long[] far;
  final long[] hopNear;
  final long[] hopFar;

  /// By kind: the set of its lines, where there are no more than 64.
  private final long[] linesByKind;

  Ways(Kinds kinds, Grid grid, int side) {
    leaps = new int[kinds.count()][];
    rides = new int[kinds.count()][];
    hops = new int[kinds.count()][];
    for (int kind = 0; kind < kinds.count(); kind++) {
      compile(kind, kinds.get(kind), grid, side);
    }
    var byLine = new LinkedHashMap<Integer, long[]>();
    collect(byLine, leaps, CAPTURES, 0);
    collect(byLine, rides, CAPTURES, 0);
    collect(byLine, rides, CAPTURES, 1);
    collect(byLine, hops, CAPTURES, 2);
    collect(byLine, hops, CAPTURES | RIDES_ON, 3);
    lines = ints(List.copyOf(byLine.keySet()));
    near = column(byLine, 0);
    far = column(byLine, 1);
    hopNear = column(byLine, 2);
    hopFar = column(byLine, 3);
    linesByKind = new long[kinds.count()];
    for (int line = 0; line < lines.length; line++) {
      for (long left = near[line]; left != 0; left &= left - 1) {
        linesByKind[Long.numberOfTrailingZeros(left)] |= 1L << line;
      }
    }
  }

  /// The set of lines on which any of these kinds captures one step away.
  long linesOf(long kinds) {
    long set = 0;
    for (long left = kinds; left != 0; left &= left - 1) {
      set |= linesByKind[Long.numberOfTrailingZeros(left)];
    }
    return set;
  }

  private void compile(int index, Kind kind, Grid grid, int side) {
    var kindLeaps = new ArrayList<Integer>();
    var kindRides = new ArrayList<Integer>();
    var kindHops = new ArrayList<Integer>();
    for (Way way : kind.ways()) {
      switch (way) {
        case Way.Leap(int right, int forward, Way.Use use) ->
            kindLeaps.add(grid.delta(right, forward, side) << FLAG_BITS | flags(use));
        case Way.Ride(int right, int forward, Way.Use use) ->
            kindRides.add(grid.delta(right, forward, side) << FLAG_BITS | flags(use));
        case Way.Hop(int right, int forward, boolean ridesOn, Way.Use use) ->
            kindHops.add(
                grid.delta(right, forward, side) << FLAG_BITS
                    | flags(use)
                    | (ridesOn ? RIDES_ON : 0));
        case Way.Computed _, Way.Borrowed _ -> {}
      }
    }
    kindRides.removeIf(ride -> ride >> FLAG_BITS == 0);
    kindHops.removeIf(hop -> hop >> FLAG_BITS == 0);
    leaps[index] = ints(kindLeaps);
    rides[index] = ints(kindRides);
    hops[index] = ints(kindHops);
  }

  /// Whether a side's way with these flags may end on what stands on a square, or on nothing.
  static boolean admit(int way, int victim, int side) {
    return victim == 0
        ? (way & MOVES) != 0
        : (way & CAPTURES) != 0
            && (victim & (Cell.owner(side ^ 1) | Cell.ROYAL)) == Cell.owner(side ^ 1);
  }

  static int flags(Way.Use use) {
    return switch (use) {
      case MOVE -> MOVES;
      case CAPTURE -> CAPTURES;
      case BOTH -> MOVES | CAPTURES;
    };
  }

  private static void collect(Map<Integer, long[]> byLine, int[][] ways, int flags, int column) {
    for (int kind = 0; kind < ways.length; kind++) {
      for (int way : ways[kind]) {
        if ((way & flags) == flags && way >> FLAG_BITS != 0) {
          byLine.computeIfAbsent(way >> FLAG_BITS, _ -> new long[4])[column] |= 1L << kind;
        }
      }
    }
  }

  private static long[] column(Map<Integer, long[]> byLine, int column) {
    return byLine.values().stream().mapToLong(kinds -> kinds[column]).toArray();
  }

  private static int[] ints(List<Integer> list) {
    return list.stream().mapToInt(Integer::intValue).toArray();
  }
}
