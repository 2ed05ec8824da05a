package banjo.tsume.view.board;

import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Square;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/// The part of a board that is in view, from its lowest file and rank.
public record Window(int file, int files, int rank, int ranks) {
  /// How many files at the open end of an endless board fade out.
  static final int FADING = 3;

  private static final int ENDLESS_FILES = 13;
  private static final int CLOSE_UP = 4;

  /// The whole board, or as much of an endless one as shows every piece.
  public static Window of(Diagram diagram) {
    Board board = diagram.board();
    int leftmost = occupied(diagram).mapToInt(Square::file).max().orElse(1);
    int files = board.endless() ? Math.max(ENDLESS_FILES, leftmost + FADING) : board.files();
    return new Window(1, files, 1, board.ranks());
  }

  /// The whole board, or a usual width of an endless one that is scrolled by so many files.
  public static Window scrolled(Board board, int files) {
    return board.endless()
        ? new Window(1, ENDLESS_FILES, 1, board.ranks()).scrolledBy(files)
        : new Window(1, board.files(), 1, board.ranks());
  }

  /// The smallest square part of the board that holds these squares.
  public static Window around(Board board, Collection<Square> squares) {
    var shown = squares.isEmpty() ? List.of(new Square(1, 1)) : squares;
    IntSummaryStatistics files = shown.stream().mapToInt(Square::file).summaryStatistics();
    IntSummaryStatistics ranks = shown.stream().mapToInt(Square::rank).summaryStatistics();
    int side = Math.max(CLOSE_UP, Math.max(span(files), span(ranks)));
    int wide = Math.min(board.endless() ? side + FADING : side, board.files());
    int high = Math.min(side, board.ranks());
    return new Window(
        start(files, Math.min(side, wide), board.files()),
        wide,
        start(ranks, high, board.ranks()),
        high);
  }

  /// The squares that have a piece, a stone or a ban on drops.
  public static Stream<Square> occupied(Diagram diagram) {
    return Stream.of(diagram.pieces().keySet(), diagram.stones(), diagram.noDrop())
        .flatMap(Collection::stream);
  }

  private static int span(IntSummaryStatistics range) {
    return range.getMax() - range.getMin() + 1;
  }

  private static int start(IntSummaryStatistics range, int length, int limit) {
    return Math.clamp(range.getMin() - (length - span(range)) / 2, 1, limit - length + 1);
  }

  public boolean contains(Square square) {
    return square.file() >= file
        && square.file() <= lastFile()
        && square.rank() >= rank
        && square.rank() < rank + ranks;
  }

  /// This window of an endless board, moved towards the higher files.
  public Window scrolledBy(int change) {
    int last = Math.max(1, Board.ENDLESS_FILES - files + 1);
    return new Window(Math.clamp((long) file + change, 1, last), files, rank, ranks);
  }

  /// This window of an endless board, moved as little as brings a square clear of its fading ends.
  public Window showing(Square square) {
    int beyond = square.file() - (lastFile() - FADING);
    return scrolledBy(beyond > 0 ? beyond : Math.min(0, square.file() - (file + 2)));
  }

  /// This window, narrowed to so many files if it has more.
  public Window atMost(int widest) {
    return new Window(file, Math.min(files, widest), rank, ranks);
  }

  /// This window with one more square on every side, on the board or not.
  public Window grown() {
    return new Window(file - 1, files + 2, rank - 1, ranks + 2);
  }

  int lastFile() {
    return file + files - 1;
  }
}
