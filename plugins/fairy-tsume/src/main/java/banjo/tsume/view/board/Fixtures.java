package banjo.tsume.view.board;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/// Draws what belongs to the board and not to a side: stones, no-drop squares and an endless edge.
record Fixtures(Diagram diagram, Squares squares) {
  List<Shape> onSquares() {
    var shapes = new ArrayList<Shape>();
    inView(diagram.noDrop()).forEach(square -> addAsterisk(square, shapes));
    inView(diagram.stones())
        .forEach(square ->
            shapes.add(new Shape.Disc(squares.centre(square), 0.4, Shape.Disc.Material.SLATE, 1)));
    return shapes;
  }

  private Stream<Square> inView(Set<Square> all) {
    return all.stream().filter(squares.window()::contains).sorted();
  }

  private void addAsterisk(Square square, List<Shape> shapes) {
    Point centre = squares.centre(square);
    boolean covered = diagram.pieces().containsKey(square);
    shapes.add(
        new Shape.Tint(
            new Area(centre.x() - 0.5, centre.y() - 0.5, 1, 1), Hue.GREY.ink(0.35), Fill.SOLID));
    Point middle = covered ? centre.plus(-0.37, -0.37) : centre;
    double radius = covered ? 0.1 : 0.24;
    for (double angle = 0; angle < 3; angle += Math.PI / 3) {
      Point tip = middle.plus(radius * Math.sin(angle), radius * Math.cos(angle));
      shapes.add(
          new Shape.Path(List.of(tip, tip.towards(middle, 2)), new Line(Hue.BLACK.ink(0.8), 0.06)));
    }
  }

  /// Says at the open end that the board goes on, and at either end how many pieces are out of
  /// view.
  List<Shape> beyond() {
    if (!diagram.board().endless()) {
      return List.of();
    }
    var shapes = new ArrayList<Shape>();
    Area grid = squares.grid();
    boolean flipped = squares.look().flipped();
    double open = flipped ? grid.width() - 0.3 : 0.3;
    double y = grid.height() / 2;
    shapes.add(new Shape.Label(new Point(open, y), flipped ? "∞ →" : "← ∞", 0.55, Hue.TEXT.ink()));
    addCount(new Point(open, y + 0.7), file -> file > squares.window().lastFile(), shapes);
    addCount(
        new Point(grid.width() - open, y + 0.7), file -> file < squares.window().file(), shapes);
    return List.copyOf(shapes);
  }

  private void addCount(Point at, IntPredicate files, List<Shape> shapes) {
    long count = diagram.pieces().keySet().stream().mapToInt(Square::file).filter(files).count();
    if (count > 0) {
      shapes.add(Badges.of(at, "☗ " + count, 0.3, Hue.BLUE.ink()));
    }
  }
}
