package banjo.alkkagi.art;

import banjo.alkkagi.match.Game;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/// The board, and stones at rest on it.
public final class BoardArt {
  private BoardArt() {}

  /// The distance between two lines of the grid, by which everything else is measured.
  public static double unit(Board board) {
    return board.size() / 20;
  }

  /// The square of wood.
  public static Area area(Board board) {
    return new Area(0, 0, board.size(), board.size());
  }

  /// Wood, 19 by 19 lines and nine star points.
  public static List<Shape> backdrop(Board board) {
    double unit = unit(board);
    var stars = new ArrayList<Point>();
    for (int y = 4; y <= 16; y += 6) {
      for (int x = 4; x <= 16; x += 6) {
        stars.add(new Point(x * unit, y * unit));
      }
    }
    return List.of(
        new Shape.Wood(area(board)), new Shape.Grid(area(board).grown(-unit), 18, 18, stars));
  }

  /// The board with a narrow margin, for a picture.
  public static Scene picture(Board board, List<Shape> shapes) {
    return new Scene(area(board).grown(0.8 * unit(board)), backdrop(board), shapes);
  }

  /// One stone alone, for an icon. A rim keeps slate in sight on a dark card.
  public static Scene portrait(Kind kind) {
    Shape stone = disc(kind, Point.ORIGIN, 1, 1);
    Shape rim =
        new Shape.Ring(
            Point.ORIGIN, kind.radius(), new Line(Hue.MUTED.ink(0.6), kind.radius() / 16));
    return new Scene(
        new Area(0, 0, 0, 0).grown(1.25 * kind.radius()),
        List.of(),
        kind.material() == Shape.Disc.Material.SLATE ? List.of(stone, rim) : List.of(stone));
  }

  /// The stones that are on the board.
  public static List<Shape> stones(List<Stone> stones) {
    return stones.stream()
        .filter(stone -> !stone.out())
        .<Shape>map(stone -> disc(stone.kind(), stone.place(), 1, 1))
        .toList();
  }

  static Shape.Disc disc(Kind kind, Point centre, double scale, double opacity) {
    return new Shape.Disc(
        centre, kind.radius() * scale, kind.material(), kind.face(), kind.hue().ink(), opacity);
  }

  /// Lime rings round the stones of the side to move.
  public static List<Shape> turnRings(Game game) {
    return game.standing(game.turn()).stream()
        .flatMap(i -> ring(game.board(), game.stones().get(i), 0.14, Hue.ACCENT).stream())
        .toList();
  }

  /// The mark of the stone under the pointer, or chosen with the keyboard.
  public static List<Shape> focus(Board board, Stone stone) {
    return ring(board, stone, 0.38, Hue.WHITE);
  }

  /// A bright ring, edged with dark so that it shows on pale wood.
  static List<Shape> ring(Board board, Stone stone, double gap, Hue hue) {
    double unit = unit(board);
    double radius = stone.kind().radius() + gap * unit;
    return List.of(
        new Shape.Ring(stone.place(), radius, new Line(Hue.BLACK.ink(0.55), 0.21 * unit)),
        new Shape.Ring(stone.place(), radius, new Line(hue.ink(), 0.14 * unit)));
  }

  /// The dashed line between the halves: one dash on each line of the grid, edged with dark.
  public static List<Shape> midline(Board board) {
    double half = board.size() / 2;
    double unit = unit(board);
    var shapes = new ArrayList<Shape>();
    for (int line = 1; line <= 19; line++) {
      List<Point> dash =
          List.of(new Point((line - 0.22) * unit, half), new Point((line + 0.22) * unit, half));
      shapes.add(new Shape.Path(dash, new Line(Hue.BLACK.ink(0.55), 0.25 * unit)));
      shapes.add(new Shape.Path(dash, new Line(Hue.ACCENT.ink(), 0.17 * unit)));
    }
    return shapes;
  }

  /// A light over one side's half, in which its stones may be dragged.
  public static Shape half(Board board, Side side) {
    double half = board.size() / 2;
    var area = new Area(0, side == Side.BLACK ? half : 0, board.size(), half);
    return new Shape.Tint(area, Hue.WHITE.ink(0.14), Shape.Tint.Fill.SOLID);
  }
}
