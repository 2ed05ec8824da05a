package banjo.alkkagi.view;

import banjo.alkkagi.art.Cheer;
import banjo.alkkagi.art.FlickArt;
import banjo.alkkagi.match.Game;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// A flick on its way across the screen. One stretch of it may run slowly: all of a replay, or the
/// fall that decides the game.
final class Showing {
  /// The share of the real speed at which slow motion runs.
  static final double SLOW_MOTION = 0.25;

  private static final double NEVER = Double.POSITIVE_INFINITY;

  /// The seconds before and after the deciding fall that run slowly.
  private static final double RUN_UP = 0.16;

  private static final double FOLLOW_THROUGH = 0.08;

  private final Game after;
  private final FlickArt art;
  private final double start;
  private final double slowFrom;
  private final double slowUntil;

  /// When each of the opponent's stones falls.
  private final List<Double> knockOffs;

  private Showing(Game after, double start, double slowFrom, double slowUntil) {
    this.after = after;
    this.start = start;
    this.slowFrom = slowFrom;
    this.slowUntil = slowUntil;
    art = new FlickArt(after);
    knockOffs = art.falls(flicker().other());
  }

  /// The flick that has just been fired.
  static Showing live(Game after, double start) {
    List<Double> falls =
        after
            .result()
            .map(won -> new FlickArt(after).falls(won.winner().other()))
            .orElse(List.of());
    return falls.isEmpty()
        ? new Showing(after, start, NEVER, NEVER)
        : new Showing(
            after, start, Math.max(0, falls.getLast() - RUN_UP), falls.getLast() + FOLLOW_THROUGH);
  }

  /// The last flick again, in slow motion.
  static Showing replay(Game after, double start) {
    return new Showing(after, start, 0, NEVER);
  }

  boolean isReplay() {
    return slowFrom == 0 && slowUntil == NEVER;
  }

  Side flicker() {
    return after.flick().orElseThrow().flicker();
  }

  boolean atRest(double now) {
    return seconds(now) >= art.rest();
  }

  /// Whether the last spark, fall and cheer have faded.
  boolean over(double now) {
    return seconds(now)
        >= Math.max(art.length(), cheers() ? knockOffs.getLast() + Cheer.SECONDS : 0);
  }

  List<Stone> stones(double now) {
    return art.stones(seconds(now));
  }

  Point shake(double now, boolean calm) {
    return calm ? Point.ORIGIN : art.shake(seconds(now));
  }

  List<Shape> shapes(double now, boolean calm, Locale locale) {
    double seconds = seconds(now);
    var shapes = new ArrayList<Shape>(art.shapes(seconds, calm));
    int fallen = (int) knockOffs.stream().filter(time -> time <= seconds).count();
    if (cheers() && fallen > 1) {
      Text words = Form.MESSAGES.get(fallen <= 3 ? "cheer." + fallen : "cheer.more", fallen);
      double age = seconds - knockOffs.get(fallen - 1);
      shapes.addAll(Cheer.shapes(after.board(), words.in(locale), age, calm));
    }
    return shapes;
  }

  private boolean cheers() {
    return knockOffs.size() > 1 && !isReplay();
  }

  /// How far into the flick the picture is.
  private double seconds(double now) {
    double elapsed = Math.max(0, now - start);
    if (elapsed <= slowFrom) {
      return elapsed;
    }
    double slowly = Math.min(elapsed - slowFrom, (slowUntil - slowFrom) / SLOW_MOTION);
    return elapsed - slowly * (1 - SLOW_MOTION);
  }
}
