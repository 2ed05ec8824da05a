package banjo.alkkagi.physics;

import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;

/// A stone while a flick is being worked out, with the next thing that will happen to it.
final class Slider {
  /// The value of `partner` when the next event is a stop, or there is none.
  static final int STOP = -1;

  /// The value of `partner` when the next event is a fall.
  static final int FALL = -2;

  final int index;
  final double radius;
  final double mass;
  double x;
  double y;
  double ux;
  double uy;
  double speed;
  boolean out;

  /// The time of its next event.
  double due = Double.POSITIVE_INFINITY;

  /// The stone that it meets then, or [#STOP] or [#FALL].
  int partner = STOP;

  Slider(int index, Stone stone) {
    this.index = index;
    radius = stone.kind().radius();
    mass = stone.kind().mass();
    x = stone.place().x();
    y = stone.place().y();
    out = stone.out();
  }

  /// How far a stone slides in so many seconds.
  static double distance(double speed, double friction, double seconds) {
    double sliding = Math.min(seconds, speed / friction);
    return (speed - friction * sliding / 2) * sliding;
  }

  double vx() {
    return ux * speed;
  }

  double vy() {
    return uy * speed;
  }

  /// Twice its kinetic energy.
  double energy() {
    return mass * speed * speed;
  }

  /// How far it would slide on an endless, empty board.
  double reach(double friction) {
    return speed * speed / (2 * friction);
  }

  /// How long it takes to slide a distance within its reach, in a form that does not cancel.
  double secondsFor(double distance, double friction) {
    double arrival = Math.sqrt(Math.max(0, speed * speed - 2 * friction * distance));
    return 2 * distance / (speed + arrival);
  }

  /// How far its centre is from the edge that it heads for.
  double distanceToEdge(double size) {
    return Math.max(0, Math.min(toEdge(x, ux, size), toEdge(y, uy, size)));
  }

  private static double toEdge(double place, double heading, double size) {
    // A stone that slides along the very edge is not sent over by a rounding error in its heading.
    if (Math.abs(heading) < 1e-14) {
      return Double.POSITIVE_INFINITY;
    }
    return ((heading > 0 ? size : 0) - place) / heading;
  }

  /// Sets its velocity, or stops it if the speed would be no more than `noise`.
  void launch(double vx, double vy, double noise) {
    speed = Math.sqrt(vx * vx + vy * vy);
    if (speed > noise) {
      ux = vx / speed;
      uy = vy / speed;
    } else {
      speed = 0;
    }
  }

  void slide(double seconds, double friction) {
    double distance = distance(speed, friction, seconds);
    x += ux * distance;
    y += uy * distance;
    // It goes on counting as moving until its own stop event comes round.
    speed = Math.max(speed - friction * seconds, Double.MIN_NORMAL);
  }

  Leg leg(double now) {
    return new Leg(index, now, new Point(x, y), ux, uy, speed, out);
  }
}
