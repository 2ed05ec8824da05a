package banjo.tsume.engine;

/// What a side's pieces could do to one square and its eight neighbours, if the board were empty.
/// It holds where every piece moves by its own leaps and rides: see [Rules#steady].
final class Coverage {
  /// The bit of the square itself. The bits below it are those of [Grid#neighbours].
  static final int CENTRE = 1 << 8;

  /// How far the bits of the squares attacked whatever stands between are shifted.
  static final int SURELY = 16;

  /// A bit for each square from which any kind could attack any of them.
  final long[] zone;

  private final int kinds;
  private final int[] attacked;

  /// By set of the nine squares: the kinds of which one piece could attack them all.
  private final long[] coverers = new long[2 * CENTRE];

  Coverage(Rules rules, int centre, int side) {
    Grid grid = rules.grid;
    Ways ways = rules.ways[side];
    kinds = rules.kinds.count();
    zone = new long[(grid.size() >> 6) + 1];
    attacked = new int[grid.size() * kinds];
    for (int bit = 0; bit <= grid.neighbours.length; bit++) {
      int target = bit < grid.neighbours.length ? centre + grid.neighbours[bit] : centre;
      for (int kind = 0; kind < kinds && grid.file(target) != 0; kind++) {
        for (int leap : ways.leaps[kind]) {
          mark(grid, target, 1 << bit, kind, leap, 1);
        }
        for (int ride : ways.rides[kind]) {
          mark(grid, target, 1 << bit, kind, ride, Integer.MAX_VALUE);
        }
      }
    }
    for (int i = 0; i < attacked.length; i++) {
      coverers[attacked[i] & (2 * CENTRE - 1)] |= 1L << (i % kinds);
    }
    for (int bit = 1; bit <= CENTRE; bit *= 2) {
      for (int set = bit; set < coverers.length; set = (set + 1) | bit) {
        coverers[set ^ bit] |= coverers[set];
      }
    }
  }

  private void mark(Grid grid, int target, int bit, int kind, int way, int range) {
    int back = -(way >> Ways.FLAG_BITS);
    int from = target + back;
    for (int steps = 1;
        back != 0 && steps <= range && grid.file(from) != 0;
        steps++, from += back) {
      zone[from >> 6] |= 1L << from;
      attacked[from * kinds + kind] |= steps == 1 ? bit | bit << SURELY : bit;
    }
  }

  /// Those of the nine squares that a piece may attack, and above them those that it surely does.
  int attackedBy(int square, int cell) {
    return attacked[square * kinds + Cell.kind(cell)];
  }

  /// The kinds of which one piece, on the right square, could attack all these squares.
  long coverers(int squares) {
    return coverers[squares];
  }
}
