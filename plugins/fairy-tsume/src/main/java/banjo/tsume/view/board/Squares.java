package banjo.tsume.view.board;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.tsume.model.Board;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Where the squares lie, with the wood, lines and coordinates around them. The top left corner of
/// the grid is the origin.
record Squares(Board board, Window window, Look look) {
  private static final String KANJI_DIGITS = "一二三四五六七八九";

  Area grid() {
    return new Area(0, 0, window.files(), window.ranks());
  }

  Area wood() {
    return grid().grown(look.isSmall() ? 0.14 : 0.46);
  }

  Point centre(Square square) {
    int column = window.lastFile() - square.file();
    int row = square.rank() - window.rank();
    return look.flipped()
        ? new Point(window.files() - column - 0.5, window.ranks() - row - 0.5)
        : new Point(column + 0.5, row + 0.5);
  }

  Optional<Square> at(Point point) {
    if (!grid().contains(point)) {
      return Optional.empty();
    }
    int column = look.flipped() ? window.files() - 1 - (int) point.x() : (int) point.x();
    int row = look.flipped() ? window.ranks() - 1 - (int) point.y() : (int) point.y();
    return Optional.of(new Square(window.lastFile() - column, window.rank() + row));
  }

  List<Shape> backdrop() {
    double open = board.endless() ? Window.FADING : 0;
    double passed = board.endless() && window.file() > 1 ? 1 : 0;
    double left = look.flipped() ? passed : open;
    double right = look.flipped() ? open : passed;
    var shapes = new ArrayList<Shape>();
    shapes.add(new Shape.Wood(wood(), false, left, right));
    if (look.form() == Look.Form.CLOSE_UP && !board.endless()) {
      addCutGrid(shapes);
    } else {
      shapes.add(new Shape.Grid(grid(), window.files(), window.ranks(), stars(), left, right));
    }
    if (look.coordinates() && !look.isSmall()) {
      addCoordinates(shapes);
    }
    return shapes;
  }

  /// Lines run on to the edge of the wood wherever the board goes on out of view.
  private void addCutGrid(List<Shape> shapes) {
    Point one = centre(new Square(1, 1));
    Point other = centre(new Square(board.files(), board.ranks()));
    Area wood = wood();
    double left = Math.max(wood.x(), Math.min(one.x(), other.x()) - 0.5);
    double right = Math.min(wood.x() + wood.width(), Math.max(one.x(), other.x()) + 0.5);
    double top = Math.max(wood.y(), Math.min(one.y(), other.y()) - 0.5);
    double bottom = Math.min(wood.y() + wood.height(), Math.max(one.y(), other.y()) + 0.5);
    for (int x = 0; x <= window.files(); x++) {
      shapes.add(rule(new Point(x, top), new Point(x, bottom), x <= left || x >= right));
    }
    for (int y = 0; y <= window.ranks(); y++) {
      shapes.add(rule(new Point(left, y), new Point(right, y), y <= top || y >= bottom));
    }
  }

  private static Shape rule(Point from, Point to, boolean edge) {
    var line = new Line(Hue.BLACK.ink(edge ? 0.85 : 0.4), edge ? 0.05 : 0.02);
    return new Shape.Path(List.of(from, to), line);
  }

  /// The dots stand where the promotion zones end.
  private List<Point> stars() {
    if (board.endless() || window.files() < 3) {
      return List.of();
    }
    int across = window.files() / 3;
    return Stream.of(board.zone(), board.ranks() - board.zone())
        .filter(y -> y > 0 && y < board.ranks())
        .flatMap(y -> Stream.of(new Point(across, y), new Point(window.files() - across, y)))
        .toList();
  }

  private void addCoordinates(List<Shape> shapes) {
    for (int file = window.file(); file <= window.lastFile(); file++) {
      double x = centre(new Square(file, 1)).x();
      double strength = board.endless() ? (window.lastFile() - file + 0.5) / Window.FADING : 1;
      shapes.add(coordinate(new Point(x, -0.24), Integer.toString(file), Math.min(1, strength)));
    }
    double x = board.endless() && look.flipped() ? -0.24 : window.files() + 0.24;
    for (int rank = 1; rank <= window.ranks(); rank++) {
      shapes.add(coordinate(new Point(x, centre(new Square(1, rank)).y()), rankName(rank), 1));
    }
  }

  private String rankName(int rank) {
    return look.locale().getLanguage().equals("ja") && window.ranks() <= KANJI_DIGITS.length()
        ? KANJI_DIGITS.substring(rank - 1, rank)
        : Integer.toString(rank);
  }

  private static Shape coordinate(Point at, String text, double strength) {
    return new Shape.Label(
        at, text, 0.29, Hue.BLACK.ink(0.85 * strength), Shape.Label.Align.CENTRE, true, null);
  }
}
