package banjo.alkkagi.art;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.physics.Event;
import banjo.alkkagi.physics.Timeline;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/// A flick in motion. Each picture depends on the time alone, so it can be shown at any speed, or
/// scrubbed.
public final class FlickArt {
  private static final double FALL_SECONDS = 0.6;
  private static final double SPARK_SECONDS = 0.42;
  private static final double SHAKE_SECONDS = 0.28;

  /// A flick on a strange record's board is hurried so as to last no longer than this.
  private static final double LONGEST_SECONDS = 8;

  /// Closing speeds, in grid lines a second, from which a collision is hard, and as hard as any.
  private static final double HARD = 13;

  private static final double HARDEST = 32;

  private static final int MOST_BURSTS = 12;

  private final Game after;
  private final Timeline timeline;
  private final double unit;
  private final double pace;

  /// The flick that led to a game.
  public FlickArt(Game after) {
    this.after = after;
    timeline = after.flick().orElseThrow().timeline();
    unit = BoardArt.unit(after.board());
    pace = Math.max(1, timeline.duration() / LONGEST_SECONDS);
  }

  /// Seconds until the stones are at rest.
  public double rest() {
    return timeline.duration() / pace;
  }

  /// Seconds until the last spark and fall have faded too.
  public double length() {
    double last = timeline.events().isEmpty() ? 0 : timeline.events().getLast().time() / pace;
    return Math.max(rest(), last + FALL_SECONDS);
  }

  /// After how many seconds each stone of a side falls, earliest first.
  public List<Double> falls(Side side) {
    return timeline.events().stream()
        .filter(event ->
            event instanceof Event.Fall fall && after.stones().get(fall.stone()).side() == side)
        .map(event -> event.time() / pace)
        .toList();
  }

  /// The stones after so many seconds.
  public List<Stone> stones(double seconds) {
    return seconds >= rest() ? after.stones() : timeline.at(seconds * pace);
  }

  /// The picture after so many seconds.
  ///
  /// @param calm whether to leave out sparks and streaks
  public List<Shape> shapes(double seconds, boolean calm) {
    var shapes = new ArrayList<Shape>();
    List<Stone> stones = stones(seconds);
    if (!calm) {
      streaks(stones, seconds, shapes);
    }
    shapes.addAll(BoardArt.stones(stones));
    int bursts = 0;
    for (Event event : timeline.events()) {
      double age = seconds - event.time() / pace;
      switch (event) {
        case Event.Fall fall when age >= 0 && age < FALL_SECONDS ->
            fall(fall, age / FALL_SECONDS, shapes);
        case Event.Contact contact when age >= 0 && age < SPARK_SECONDS && !calm -> {
          if (bursts++ < MOST_BURSTS) {
            sparks(contact, age / SPARK_SECONDS, shapes);
          }
        }
        default -> {}
      }
    }
    return shapes;
  }

  /// How far the latest hard collision displaces the view, along its line of impact.
  public Point shake(double seconds) {
    for (Event event : timeline.events().reversed()) {
      double age = seconds - event.time() / pace;
      if (age >= 0
          && age < SHAKE_SECONDS
          && event instanceof Event.Contact contact
          && contact.speed() > HARD * unit) {
        double fading = 1 - age / SHAKE_SECONDS;
        double swing = 0.2 * unit * force(contact) * fading * fading * Math.cos(70 * age);
        return new Point(contact.nx() * swing, contact.ny() * swing);
      }
    }
    return Point.ORIGIN;
  }

  private double force(Event.Contact contact) {
    return Math.min(1, contact.speed() / (HARDEST * unit));
  }

  /// A soft tail behind each moving stone.
  private void streaks(List<Stone> stones, double seconds, List<Shape> shapes) {
    for (int step = 1; step <= 4; step++) {
      List<Stone> earlier = stones(Math.max(0, seconds - 0.018 * step));
      for (int i = 0; i < stones.size(); i++) {
        Stone stone = stones.get(i);
        Point then = earlier.get(i).place();
        if (!stone.out() && then.distance(stone.place()) > 0.05 * unit) {
          var line = new Line(Hue.WHITE.ink(0.11), stone.kind().radius() * (2.1 - 0.3 * step));
          shapes.add(new Shape.Path(List.of(then, stone.place()), line));
        }
      }
    }
  }

  /// The stone tips over the edge and drops away, and a ripple marks the place.
  private void fall(Event.Fall fall, double progress, List<Shape> shapes) {
    Stone stone = after.stones().get(fall.stone());
    double speed = Math.hypot(fall.vx(), fall.vy());
    double drift = Math.min(0.4 * unit + 0.04 * speed, 0.95 * unit) * eased(progress) / speed;
    Point place = fall.place().plus(fall.vx() * drift, fall.vy() * drift);
    double scale = 1 - 0.65 * progress * progress;
    double opacity = 1 - Math.pow(progress, 3);
    double radius = stone.kind().radius();
    shapes.add(
        new Shape.Ring(
            fall.place(),
            radius + 1.3 * unit * eased(progress),
            new Line(Hue.ORANGE.ink(0.9 * (1 - progress)), 0.14 * unit * (1 - progress))));
    shapes.add(BoardArt.disc(stone.kind(), place, scale, opacity));
    shapes.add(
        new Shape.Ring(place, radius * scale, new Line(Hue.MUTED.ink(opacity), 0.04 * unit)));
  }

  /// A flash, and sparks that spray out from between the two stones.
  private void sparks(Event.Contact contact, double progress, List<Shape> shapes) {
    double force = Math.sqrt(force(contact));
    double fading = 1 - progress;
    Point origin = contact.place();
    shapes.add(
        new Shape.Ring(
            origin,
            (0.2 + 1.3 * force * eased(progress)) * unit,
            new Line(Hue.WHITE.ink(0.8 * fading * fading), 0.12 * unit * fading)));
    var random = new Random(Double.doubleToLongBits(contact.time()) + contact.second());
    double sideways = Math.atan2(contact.ny(), contact.nx()) + Math.PI / 2;
    for (int i = 0; i < 4 + 18 * force; i++) {
      double angle = sideways + Math.PI * (i % 2) + 0.55 * random.nextGaussian();
      double reach = (0.5 + 2.6 * force) * (0.35 + 0.65 * random.nextDouble()) * unit;
      Point end = origin.plus(Math.cos(angle) * reach, Math.sin(angle) * reach);
      Point head = origin.towards(end, eased(progress));
      Point tail = origin.towards(end, eased(Math.max(0, progress - 0.14)));
      Hue hue = i % 3 == 0 ? Hue.RED : Hue.ORANGE;
      double width = (0.04 + 0.09 * fading) * unit;
      shapes.add(new Shape.Path(List.of(tail, head), new Line(hue.ink(fading), width)));
      shapes.add(
          new Shape.Particle(
              head, 0.6 * width, (i % 2 == 0 ? Hue.WHITE : Hue.YELLOW).ink(Math.sqrt(fading))));
    }
    shapes.add(
        new Shape.Particle(
            origin, (0.15 + 0.45 * force) * unit * fading, Hue.WHITE.ink(Math.pow(fading, 4))));
  }

  /// Fast at first, and then slowing, from 0 to 1.
  static double eased(double progress) {
    return 1 - Math.pow(1 - progress, 3);
  }
}
