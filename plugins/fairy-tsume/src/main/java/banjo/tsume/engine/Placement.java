package banjo.tsume.engine;

import banjo.api.fairy.Position;
import java.util.Arrays;

/// What stands where, with the indexes that keep questions about it quick.
public abstract sealed class Placement permits State {
  /// Enough to count a pawn on every rank.
  private static final int PAWN_BITS = 5;

  final Rules rules;
  final char[] cells;

  /// By side: the squares of its royal pieces, the first `royalCount` of them.
  final int[][] royals;

  final int[] royalCount;

  /// How many words of [#pieces] can have bits.
  int words;

  /// A digest of the pieces on the board.
  long placementKey;

  /// For each 64 squares, a word for each side, with a bit for each piece that it may move.
  final long[] occupied;

  /// By file: how many pawns each owner has there, in [#PAWN_BITS] each.
  final char[] pawns;

  private int openFiles;

  Placement(Rules rules) {
    this.rules = rules;
    cells = new char[rules.grid.size()];
    Arrays.fill(cells, (char) Cell.WALL);
    occupied = new long[2 * (cells.length >> 6) + 2];
    royals = new int[2][1];
    royalCount = new int[2];
    pawns = new char[rules.grid.board().files() + 1];
    open(rules.grid.board().endless() ? 1 : rules.grid.board().files());
  }

  Placement(Placement other, Rules rules) {
    this.rules = rules;
    cells = other.cells.clone();
    occupied = other.occupied.clone();
    royals = new int[][] {other.royals[0].clone(), other.royals[1].clone()};
    royalCount = other.royalCount.clone();
    pawns = other.pawns.clone();
    words = other.words;
    openFiles = other.openFiles;
    placementKey = other.placementKey;
  }

  /// Takes the wall away from the files up to this one. An endless board opens only as far as play
  /// has gone, so that a line of attack does not run over hundreds of empty squares.
  public final void open(int file) {
    Grid grid = rules.grid;
    for (; openFiles < Math.min(file, grid.board().files()); openFiles++) {
      Arrays.fill(
          cells, grid.square(openFiles + 1, 1), grid.lastSquare(openFiles + 1) + 1, (char) 0);
      words = (grid.lastSquare(openFiles + 1) >> 6) + 1;
    }
  }

  /// The highest square on which a move may land, with the board open that far.
  public int lastLanding() {
    Grid grid = rules.grid;
    if (!grid.board().endless()) {
      return cells.length - 1;
    }
    int file = leftmostFile() + grid.board().margin();
    open(file);
    return grid.lastSquare(file);
  }

  /// The highest file that has a piece, or 0.
  public int leftmostFile() {
    return rules.grid.file(lastPiece());
  }

  /// The highest square that has a piece, or 0.
  int lastPiece() {
    for (int word = words - 1; word >= 0; word--) {
      long bits = pieces(0, word) | pieces(1, word);
      if (bits != 0) {
        return word * 64 + 63 - Long.numberOfLeadingZeros(bits);
      }
    }
    return 0;
  }

  public Rules rules() {
    return rules;
  }

  public int cell(int square) {
    return cells[square];
  }

  /// The square of a side's king, if that is its only royal piece and is like any king; else 0.
  int loneKing(int side) {
    int square = royals[side][0];
    boolean ordinary =
        (cells[square] & (Cell.KIND | Cell.NEUTRAL)) == (Kinds.KING | Cell.owner(side));
    return royalCount[side] == 1 && ordinary && rules.freesKings ? square : 0;
  }

  /// A bit for each of 64 squares whose piece a side may move.
  long pieces(int side, int word) {
    return occupied[2 * word + side];
  }

  public int royalCount(int side) {
    return royalCount[side];
  }

  public int royal(int side, int index) {
    return royals[side][index];
  }

  /// The first square after this one that has a piece, or [Position#NONE].
  public int nextPiece(int after) {
    long mask = -1L << (after + 1);
    for (int word = (after + 1) >> 6; word < words; word++, mask = -1L) {
      long bits = (pieces(0, word) | pieces(1, word)) & mask;
      if (bits != 0) {
        return word * 64 + Long.numberOfTrailingZeros(bits);
      }
    }
    return Position.NONE;
  }

  /// Whether a piece would double pawns on a square's file, not counting the pawns among `gone` and
  /// `alsoGone`, which are cells on that file or 0.
  public boolean doublesPawns(int cell, int square, int gone, int alsoGone) {
    if (Cell.kind(cell) != Kinds.PAWN) {
      return false;
    }
    int others = pawns[rules.grid.file(square)] - pawnUnit(gone) - pawnUnit(alsoGone);
    int rivals =
        Cell.isNeutral(cell)
            ? -1
            : ((1 << PAWN_BITS) - 1) * (pawnUnit(cell) | pawnUnit(cell | Cell.NEUTRAL));
    return (others & rivals) != 0;
  }

  private static int pawnUnit(int cell) {
    return Cell.kind(cell) == Kinds.PAWN ? 1 << (((cell >> 6 & 3) - 1) * PAWN_BITS) : 0;
  }

  public void putStone(int square) {
    cells[square] = Cell.STONE;
  }

  /// Puts a piece on an empty square.
  public void put(int square, int cell) {
    cells[square] = (char) cell;
    toggle(square, cell, 1);
    if (Cell.isRoyal(cell)) {
      for (int side = 0; side < 2; side++) {
        if (Cell.obeys(cell, side)) {
          addRoyal(side, square);
        }
      }
    }
  }

  void addRoyal(int side, int square) {
    if (royalCount[side] == royals[side].length) {
      royals[side] = Arrays.copyOf(royals[side], royalCount[side] * 2);
    }
    royals[side][royalCount[side]++] = square;
  }

  /// Takes the piece off a square, and returns it.
  public int remove(int square) {
    int cell = cells[square];
    cells[square] = 0;
    toggle(square, cell, -1);
    for (int side = 0; side < 2 && Cell.isRoyal(cell); side++) {
      if (Cell.obeys(cell, side)) {
        replaceRoyal(side, square, royals[side][royalCount[side] - 1]);
        royalCount[side]--;
      }
    }
    return cell;
  }

  /// Moves a piece to an empty square, or to its own.
  void shift(int from, int to) {
    int cell = cells[from];
    cells[from] = 0;
    cells[to] = (char) cell;
    toggle(from, cell, -1);
    toggle(to, cell, 1);
    for (int side = 0; side < 2 && Cell.isRoyal(cell); side++) {
      if (Cell.obeys(cell, side)) {
        replaceRoyal(side, from, to);
      }
    }
  }

  private void replaceRoyal(int side, int square, int by) {
    int index = 0;
    while (royals[side][index] != square) {
      index++;
    }
    royals[side][index] = by;
  }

  /// Puts a piece, or none, on a square for a [Trial], and returns what stood there.
  int show(int square, int cell) {
    int before = cells[square];
    cells[square] = (char) cell;
    flip(square, before ^ cell);
    return before;
  }

  private void flip(int square, int owners) {
    int index = square >> 6 << 1;
    if (Cell.isNeutral(owners)) {
      occupied[index] ^= 1L << square;
    }
    // With no owner this flips nothing.
    occupied[index + (owners >> 7 & 1)] ^= (long) Integer.signum(owners & Cell.NEUTRAL) << square;
  }

  private void toggle(int square, int cell, int change) {
    placementKey ^= digest(square << 16 | cell);
    flip(square, cell);
    if (Cell.kind(cell) == Kinds.PAWN) {
      int file = rules.grid.file(square);
      pawns[file] = (char) (pawns[file] + change * pawnUnit(cell));
    }
  }

  /// Scatters a number over 64 bits, as the SplitMix generator does.
  public static long digest(long number) {
    long bits = number * 0x9E3779B97F4A7C15L;
    bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }
}
