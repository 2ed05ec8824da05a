package banjo.tsume.view.play;

import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.Window;
import org.jspecify.annotations.Nullable;

/// The part of a board that is in view. Only that of an endless board moves.
final class Scrolling {
  private static final int WIDEST_ENDLESS = 20;

  private Board board;
  private Window window;
  private double wheel;

  Scrolling(Diagram diagram) {
    board = diagram.board();
    window = first(diagram);
  }

  private static Window first(Diagram diagram) {
    Window all = Window.of(diagram);
    return diagram.board().endless() ? all.atMost(WIDEST_ENDLESS) : all;
  }

  Window window() {
    return window;
  }

  /// Follows a move, or starts afresh at a diagram that no move led to.
  void follow(Diagram diagram, @Nullable Move move) {
    if (move == null || !board.equals(diagram.board())) {
      board = diagram.board();
      window = first(diagram);
    }
    Square target = move == null ? null : Selection.target(move);
    if (target != null) {
      reveal(target);
    }
  }

  /// Brings a square into view, and says whether that moved the board.
  boolean reveal(Square square) {
    Window before = window;
    window = board.endless() ? window.showing(square) : window;
    return !window.equals(before);
  }

  /// Takes a turn of the wheel, if the board is endless.
  boolean scroll(double notches) {
    if (board.endless()) {
      wheel += notches;
      window = window.scrolledBy((int) wheel);
      wheel %= 1;
    }
    return board.endless();
  }
}
