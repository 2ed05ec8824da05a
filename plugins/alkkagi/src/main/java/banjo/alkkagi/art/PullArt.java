package banjo.alkkagi.art;

import banjo.alkkagi.match.Aim;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/// A stone being pulled: the band, the sight and the gauge.
public final class PullArt {
  private static final int SIGHT_DOTS = 6;

  /// Where round the stone the figure may stand, best first, in degrees clockwise from straight up.
  private static final List<Integer> FIGURE_SPOTS = List.of(55, -55, 125, -125, 90, -90, 0, 180);

  private final Board board;
  private final Stone stone;
  private final double unit;
  private final double gaugeRadius;
  private final List<Shape> shapes = new ArrayList<>();

  private PullArt(Board board, Stone stone) {
    this.board = board;
    this.stone = stone;
    unit = BoardArt.unit(board);
    gaugeRadius = stone.kind().radius() + 0.5 * unit;
  }

  /// A stone that is held, but not yet pulled far enough to fire.
  public static List<Shape> slack(Board board, Stone stone) {
    var art = new PullArt(board, stone);
    art.track();
    return art.shapes;
  }

  /// A pull, with its band stretched to the pointer.
  public static List<Shape> taut(Board board, List<Stone> stones, Aim aim, Point pointer) {
    Stone stone = stones.get(aim.stone());
    var art = new PullArt(board, stone);
    art.band(aim, pointer);
    art.track();
    art.gauge(aim.power());
    art.sight(aim);
    art.shapes.add(BoardArt.disc(stone.kind(), stone.place(), 1, 1));
    art.figure(aim, stones);
    return art.shapes;
  }

  /// A pull that no pointer holds: the keyboard's, or the computer's.
  public static List<Shape> taut(Board board, List<Stone> stones, Aim aim) {
    return taut(board, stones, aim, aim.pointer(board, stones.get(aim.stone()).place()));
  }

  /// Two strands from the stone's flanks, which thin as they stretch.
  private void band(Aim aim, Point pointer) {
    Aim across = aim.adjusted(Math.PI / 2, 0);
    double flank = 0.85 * stone.kind().radius();
    List<Point> strands =
        List.of(across.ahead(stone.place(), flank), pointer, across.ahead(stone.place(), -flank));
    double width = (0.17 - 0.07 * aim.power()) * unit;
    shapes.add(new Shape.Path(strands, new Line(Hue.BLACK.ink(0.22), width + 0.07 * unit)));
    shapes.add(new Shape.Path(strands, new Line(Hue.RED.ink(), width)));
    shapes.add(new Shape.Particle(pointer, 0.25 * unit, Hue.RED.ink()));
    shapes.add(new Shape.Particle(pointer, 0.11 * unit, Hue.WHITE.ink()));
  }

  private void track() {
    shapes.add(
        new Shape.Ring(stone.place(), gaugeRadius, new Line(Hue.BLACK.ink(0.62), 0.42 * unit)));
  }

  /// Besides its colour, the fill thickens at each of two notches.
  private void gauge(double power) {
    Hue hue = power < Aim.YELLOW ? Hue.GREEN : power < Aim.RED ? Hue.YELLOW : Hue.RED;
    double width = power < Aim.YELLOW ? 0.19 : power < Aim.RED ? 0.26 : 0.33;
    shapes.add(
        new Shape.Ring(
            stone.place(), gaugeRadius, new Line(hue.ink(), width * unit), 0, 360 * power));
    for (double notch : new double[] {Aim.YELLOW, Aim.RED}) {
      var spoke = new Aim(0, 2 * Math.PI * notch, 0);
      shapes.add(
          new Shape.Path(
              List.of(
                  spoke.ahead(stone.place(), gaugeRadius - 0.18 * unit),
                  spoke.ahead(stone.place(), gaugeRadius + 0.18 * unit)),
              new Line(Hue.WHITE.ink(), 0.05 * unit)));
    }
  }

  /// The same length at any power, so that it never gives the distance away.
  private void sight(Aim aim) {
    for (int dot = 0; dot < SIGHT_DOTS; dot++) {
      Point place = aim.ahead(stone.place(), gaugeRadius + (0.55 + 0.4 * dot) * unit);
      double radius = (0.11 - 0.008 * dot) * unit;
      shapes.add(new Shape.Particle(place, radius + 0.035 * unit, Hue.BLACK.ink(0.45)));
      shapes.add(new Shape.Particle(place, radius, Hue.WHITE.ink()));
    }
  }

  /// The power in figures, on the wood, and clear of the pull and of other stones if it can be.
  private void figure(Aim aim, List<Stone> stones) {
    List<Point> spots =
        FIGURE_SPOTS.stream()
            .map(Math::toRadians)
            .filter(angle -> Math.abs(Math.sin(angle - aim.angle())) > 0.5)
            .map(angle -> new Aim(0, angle, 0).ahead(stone.place(), gaugeRadius + 1.1 * unit))
            .toList();
    Point spot = Collections.min(spots, Comparator.comparingInt(at -> nuisance(at, stones)));
    shapes.add(
        new Shape.Label(
            spot,
            (int) (100 * aim.power()) + "%",
            0.48 * unit,
            Hue.WHITE.ink(),
            Shape.Label.Align.CENTRE,
            true,
            Hue.BLACK.ink(0.72)));
  }

  private int nuisance(Point spot, List<Stone> stones) {
    if (!BoardArt.area(board).contains(spot)) {
      return 2;
    }
    return stones.stream()
            .anyMatch(other ->
                !other.out() && other.place().distance(spot) < other.kind().radius() + 0.9 * unit)
        ? 1
        : 0;
  }
}
