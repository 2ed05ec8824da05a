package banjo.tsume.engine;

import banjo.api.fairy.Position;
import banjo.tsume.model.Board;
import banjo.tsume.model.Square;

/// Numbers the squares of a board, file by file, inside a wall so thick that no leap clears it.
public final class Grid {
  /// What to add to a square's number to go to each of the eight around it.
  final int[] neighbours;

  private final Board board;
  private final int wall;
  private final int stride;
  private final short[] files;
  private final byte[] ranks;

  Grid(Board board, int longestLeap) {
    this.board = board;
    wall = longestLeap;
    stride = board.ranks() + wall;
    files = new short[(board.files() + 2 * wall) * stride + 2 * wall];
    neighbours =
        new int[] {-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1};
    ranks = new byte[files.length];
    for (int file = 1; file <= board.files(); file++) {
      for (int rank = 1; rank <= board.ranks(); rank++) {
        files[square(file, rank)] = (short) file;
        ranks[square(file, rank)] = (byte) rank;
      }
    }
  }

  public Board board() {
    return board;
  }

  /// How many numbers there are, walls included.
  public int size() {
    return files.length;
  }

  public int square(int file, int rank) {
    return file < 1 || file > board.files() || rank < 1 || rank > board.ranks()
        ? Position.NONE
        : (file - 1 + wall) * stride + rank - 1 + wall;
  }

  public int square(Square square) {
    return square(square.file(), square.rank());
  }

  public Square named(int square) {
    return new Square(file(square), rank(square));
  }

  /// A square's file, or 0 in the wall.
  public int file(int square) {
    return files[square];
  }

  public int rank(int square) {
    return ranks[square];
  }

  /// How far the square is from the far edge for a side; the last rank is 1.
  public int depth(int square, int side) {
    return side == 0 ? ranks[square] : board.ranks() + 1 - ranks[square];
  }

  /// What to add to a square's number to go so far right and forward, from a side's seat.
  public int delta(int right, int forward, int side) {
    int delta = right * stride + forward;
    return side == 0 ? -delta : delta;
  }

  /// The highest number on a file.
  int lastSquare(int file) {
    return square(Math.min(file, board.files()), board.ranks());
  }
}
