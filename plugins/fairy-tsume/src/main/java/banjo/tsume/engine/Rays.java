package banjo.tsume.engine;

/// The lines on which a side's pieces could leap or ride to one square, to capture there.
final class Rays {
  /// A bit for each square from which any kind could.
  final long[] zone;

  private final int centre;

  /// By square: the kinds that could, those that need no open line for it, and the step of a ride.
  private final long[] kinds;

  private final long[] leapers;
  private final int[] steps;

  Rays(Rules rules, int centre, int side) {
    this.centre = centre;
    Grid grid = rules.grid;
    Ways ways = rules.ways[side];
    zone = new long[(grid.size() >> 6) + 1];
    kinds = new long[grid.size()];
    leapers = new long[grid.size()];
    steps = new int[grid.size()];
    for (int line = 0; line < ways.lines.length; line++) {
      int step = ways.lines[line];
      long set = ways.near[line];
      leapers[centre - step] |= set;
      for (int from = centre - step; set != 0 && grid.file(from) != 0; from -= step) {
        zone[from >> 6] |= 1L << from;
        kinds[from] |= set;
        set = ways.far[line];
        steps[from] = set == 0 ? steps[from] : step;
      }
    }
  }

  /// Whether a piece could reach the centre if the board were empty.
  boolean aims(int from, int cell) {
    return (kinds[from] >> cell & 1) != 0;
  }

  /// The step from the centre to a piece that attacks it with any of these powers, or else 0.
  int lineOf(char[] cells, int from, long powers) {
    if ((leapers[from] & powers) != 0) {
      return from - centre;
    }
    return (kinds[from] & powers) != 0 && next(cells, from, steps[from]) == centre
        ? -steps[from]
        : 0;
  }

  /// For a piece that [#aims]: the first occupied square in its way, or the centre.
  int stop(char[] cells, int from, int cell) {
    return (leapers[from] >> cell & 1) != 0 ? centre : next(cells, from, steps[from]);
  }

  /// Whether the line from a square in a rider's way is open as far as the centre.
  boolean isOpenBehind(char[] cells, int screen, int rider) {
    return next(cells, screen, steps[rider]) == centre;
  }

  /// Whether two squares are on one rider's line to the centre, on the same side of it.
  boolean areInLine(int square, int other) {
    return steps[square] == steps[other];
  }

  private int next(char[] cells, int from, int step) {
    int square = from + step;
    while (square != centre && cells[square] == 0) {
      square += step;
    }
    return square;
  }

  /// The square after this one on the way of a piece that [#aims].
  int after(int square, int from, int cell) {
    return (leapers[from] >> cell & 1) != 0 ? centre : square + steps[from];
  }
}
