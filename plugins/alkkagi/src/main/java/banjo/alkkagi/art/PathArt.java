package banjo.alkkagi.art;

import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.opponent.Advice;
import banjo.alkkagi.physics.Timeline;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/// Flicks that have not been played: a whole path in practice, and the coach's advice.
public final class PathArt {
  private PathArt() {}

  /// Where each stone goes in the flick that leads to a game. A ghost marks where one stops, and a
  /// cross where one falls.
  public static List<Shape> paths(Game after, Hue hue) {
    Timeline timeline = after.flick().orElseThrow().timeline();
    double unit = BoardArt.unit(after.board());
    var shapes = new ArrayList<Shape>();
    for (int i = 0; i < after.stones().size(); i++) {
      List<Point> path = timeline.path(i);
      if (path.isEmpty()) {
        continue;
      }
      Stone stone = after.stones().get(i);
      var thin = new Line(hue.ink(0.9), 0.05 * unit);
      shapes.add(new Shape.Path(path, new Line(Hue.WHITE.ink(0.4), 0.2 * unit)));
      shapes.add(new Shape.Path(path, new Line(hue.ink(), 0.09 * unit, Line.Dash.DASHED)));
      path.stream()
          .skip(1)
          .limit(Math.clamp(path.size() - 2, 0, 8))
          .forEach(corner -> shapes.add(new Shape.Ring(corner, stone.kind().radius(), thin)));
      if (stone.out()) {
        shapes.addAll(cross(stone.place(), 0.3 * unit));
      } else {
        shapes.add(BoardArt.disc(stone.kind(), stone.place(), 1, 0.45));
      }
    }
    return shapes;
  }

  /// The better flick as an arrow with its power, among ghosts of the stones that have since moved.
  public static List<Shape> advice(Advice advice, Game now) {
    Game before = advice.before();
    double unit = BoardArt.unit(before.board());
    var shapes = new ArrayList<Shape>();
    for (int i = 0; i < before.stones().size(); i++) {
      Stone stone = before.stones().get(i);
      if (!stone.equals(now.stones().get(i))) {
        shapes.add(BoardArt.disc(stone.kind(), stone.place(), 1, 0.4));
      }
      if (i == advice.aim().stone() || (!stone.out() && advice.after().stones().get(i).out())) {
        shapes.addAll(BoardArt.ring(before.board(), stone, 0.33, Hue.BLUE));
      }
    }
    Aim aim = advice.aim();
    Stone stone = before.stones().get(aim.stone());
    double clear = stone.kind().radius() + 0.5 * unit;
    Point tip = aim.ahead(stone.place(), clear + 3 * unit);
    shapes.add(
        new Shape.Arrow(
            aim.ahead(stone.place(), clear), tip, new Line(Hue.BLUE.ink(), 0.2 * unit), 0));
    shapes.add(
        new Shape.Label(
            aim.adjusted(Math.PI / 2, 0).ahead(stone.place().towards(tip, 0.5), 1.2 * unit),
            (int) (100 * aim.power()) + "%",
            0.48 * unit,
            Hue.WHITE.ink(),
            Shape.Label.Align.CENTRE,
            true,
            Hue.BLUE.ink()));
    return shapes;
  }

  private static List<Shape> cross(Point at, double arm) {
    var line = new Line(Hue.RED.ink(), arm / 2);
    return List.of(
        new Shape.Path(List.of(at.plus(-arm, -arm), at.plus(arm, arm)), line),
        new Shape.Path(List.of(at.plus(-arm, arm), at.plus(arm, -arm)), line));
  }
}
