package banjo.app.board;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Disc.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/// Scenes that put every shape to use.
public final class Samples {
  private Samples() {}

  /// A shogi board with a stand, pieces of every sort and all the marks.
  public static Scene shogi(String words) {
    List<Point> stars = List.of(new Point(3, 3), new Point(6, 3), new Point(3, 6), new Point(6, 6));
    List<Shape> backdrop =
        List.of(
            new Shape.Wood(new Area(-0.4, -0.4, 9.8, 9.8)),
            new Shape.Grid(new Area(0, 0, 9, 9), 9, 9, stars),
            new Shape.Wood(new Area(9.7, 5.4, 2.4, 4), true, 0, 0));
    var shapes = new ArrayList<Shape>();
    shapes.add(new Shape.Tint(new Area(4, 4, 1, 1), Hue.ACCENT.ink(0.5), Shape.Tint.Fill.SOLID));
    shapes.add(new Shape.Tint(new Area(5, 4, 2, 1), Hue.RED.ink(0.6), Shape.Tint.Fill.HATCHED));
    shapes.add(new Shape.Tint(new Area(7, 4, 1, 1), Hue.BLUE.ink(), Shape.Tint.Fill.FRAME));
    String[] faces = "香 桂 銀 金 玉 飛 角 歩 龍 馬 と 成銀 谺 Ｑ +R NR 왕 ?".split(" ", -1);
    for (int i = 0; i < faces.length; i++) {
      Hue hue = i >= 8 && i < 12 ? Hue.RED : Hue.BLACK;
      double x = i % 9 + 0.5;
      int row = i / 9;
      shapes.add(new Shape.Piece(new Point(x, 8.5 - row), 1, 0, faces[i], hue.ink(), false, 1));
      shapes.add(
          new Shape.Piece(
              new Point(x, 0.5 + row), 1, row == 0 ? 180 : 90, faces[i], hue.ink(), i % 4 == 3, 1));
    }
    shapes.add(
        new Shape.Arrow(
            new Point(1.5, 6.5), new Point(1.5, 2.5), new Line(Hue.GREEN.ink(0.8), 0.16), 0));
    shapes.add(
        new Shape.Arrow(
            new Point(2.5, 6.5),
            new Point(7.5, 2.5),
            new Line(Hue.PURPLE.ink(), 0.07, Line.Dash.DASHED),
            -0.2));
    shapes.add(
        new Shape.Label(
            new Point(0.8, 7.2),
            "飛",
            0.28,
            Hue.WHITE.ink(),
            Shape.Label.Align.CENTRE,
            true,
            Hue.BLUE.ink()));
    shapes.add(new Shape.Label(new Point(10.9, 4.9), "☗先手", 0.4, Hue.TEXT.ink()));
    shapes.add(new Shape.Paragraph(new Area(9.7, 0, 2.4, 4), words, 0.34, Hue.MUTED.ink()));
    shapes.add(new Shape.Inset(new Area(9.8, 6, 2.2, 2.2), stones(0)));
    return new Scene(new Area(-0.7, -0.7, 13.1, 10.5), backdrop, shapes, Point.ORIGIN, words);
  }

  /// Twenty stones on a Go board in mid-collision, with a hundred sparks.
  public static Scene stones(double time) {
    var random = new SplittableRandom(1);
    var shapes = new ArrayList<Shape>();
    shapes.add(
        new Shape.Path(
            List.of(new Point(0, 10), new Point(20, 10)),
            new Line(Hue.ACCENT.ink(), 0.1, Line.Dash.DASHED)));
    for (int i = 0; i < 20; i++) {
      var at = new Point(1.5 + i * 0.9, random.nextDouble(2, 18)).plus(0, Math.sin(time + i));
      var material = i % 7 == 6 ? Material.OCTAGON : i % 2 == 0 ? Material.SLATE : Material.SHELL;
      shapes.add(new Shape.Disc(at, 0.5, material, i % 7 == 6 ? "楚" : "", Hue.GREEN.ink(), 1));
      if (i % 2 == 0) {
        shapes.add(new Shape.Ring(at, 0.62, new Line(Hue.ACCENT.ink(), 0.08)));
      }
    }
    for (int i = 0; i < 100; i++) {
      var at = new Point(10 + random.nextGaussian() + Math.sin(time), 10 + random.nextGaussian());
      shapes.add(new Shape.Particle(at, 0.06, Hue.ORANGE.ink(random.nextDouble())));
    }
    List<Shape> backdrop =
        List.of(
            new Shape.Wood(new Area(0, 0, 20, 20)),
            new Shape.Grid(
                new Area(1, 1, 18, 18), 18, 18, List.of(new Point(4, 4), new Point(16, 16))));
    return new Scene(
        new Area(-1, -1, 22, 22), backdrop, shapes, new Point(0.1 * Math.sin(time), 0), "");
  }
}
