package banjo.alkkagi.art;

import banjo.api.alkkagi.Board;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/// A burst of paper for the winner.
public final class Confetti {
  /// How long it lasts.
  public static final double SECONDS = 2.4;

  private static final List<Hue> HUES =
      List.of(Hue.ACCENT, Hue.YELLOW, Hue.RED, Hue.WHITE, Hue.BLUE, Hue.ACCENT);

  private Confetti() {}

  /// The paper after so many seconds.
  public static List<Shape> shapes(Board board, double seconds) {
    double progress = Math.clamp(seconds / SECONDS, 0, 1);
    double unit = BoardArt.unit(board);
    var random = new Random(1);
    var shapes = new ArrayList<Shape>();
    for (int i = 0; i < 120 && progress < 1; i++) {
      double angle = random.nextDouble(2 * Math.PI);
      double out = 12 * Math.sqrt(random.nextDouble()) * (1 - Math.exp(-5 * seconds));
      double drop = random.nextDouble(1, 2.2) * seconds * seconds;
      double spin = angle + random.nextDouble(-9, 9) * seconds;
      var at =
          new Point(
              (10 + out * Math.cos(angle)) * unit, (7 + 0.6 * out * Math.sin(angle) + drop) * unit);
      Point tip = at.plus(0.36 * unit * Math.cos(spin), 0.24 * unit * Math.sin(spin));
      var line = new Line(HUES.get(i % HUES.size()).ink(1 - Math.pow(progress, 4)), 0.17 * unit);
      shapes.add(new Shape.Path(List.of(at, tip), line));
    }
    return shapes;
  }
}
