package banjo.tsume.engine;

/// The squares on which an answer depends. While the engine and the rules' hooks work out whether a
/// royal piece is attacked, each square that they look at is noted here. A move that touches none
/// of them cannot change the answer, so it need not be tried.
final class Watch {
  private static final byte NOTED = 1;
  private static final byte LEAVING = 2;

  /// By square: the kinds whose arrival may change the answer in any way.
  private long[] arrivals = new long[0];

  /// By square: the powers with which a piece that arrives would attack the royal piece.
  private long[] threats = arrivals;

  private byte[] flags = new byte[0];
  private int[] noted = new int[0];
  private final int squares;
  private int count;
  private boolean everything;

  /// Its tables are made when the first square is noted. Most referees judge one move, and note
  /// none.
  Watch(int squares) {
    this.squares = squares;
  }

  void clear() {
    for (int i = 0; i < count; i++) {
      int square = noted[i];
      arrivals[square] = 0;
      threats[square] = 0;
      flags[square] = 0;
    }
    count = 0;
    everything = false;
  }

  /// Notes that any move at all may matter.
  void noteEverything() {
    everything = true;
  }

  /// Notes that any change on a square may matter.
  void noteChange(int square) {
    noteArrival(square, -1L);
    flags[square] |= LEAVING;
  }

  void noteArrival(int square, long kinds) {
    note(square);
    arrivals[square] |= kinds;
  }

  void noteLeaving(int square) {
    note(square);
    flags[square] |= LEAVING;
  }

  void noteThreat(int square, long powers) {
    note(square);
    threats[square] |= powers;
  }

  private void note(int square) {
    if (noted.length == 0) {
      arrivals = new long[squares];
      threats = new long[squares];
      flags = new byte[squares];
      noted = new int[squares];
    }
    if (flags[square] == 0) {
      flags[square] = NOTED;
      noted[count++] = square;
    }
  }

  boolean mindsEverything() {
    return everything;
  }

  boolean mindsLeaving(int square) {
    return everything || (count > 0 && (flags[square] & LEAVING) != 0);
  }

  long arrivals(int square) {
    return everything ? -1L : count == 0 ? 0 : arrivals[square];
  }

  long threats(int square) {
    return count == 0 ? 0 : threats[square];
  }

  /// How many squares have been noted.
  int count() {
    return count;
  }

  int square(int index) {
    return noted[index];
  }
}
