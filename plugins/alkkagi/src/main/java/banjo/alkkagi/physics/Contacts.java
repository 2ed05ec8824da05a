package banjo.alkkagi.physics;

import banjo.api.scene.Point;

/// When two stones meet, and what that does to them.
final class Contacts {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  /// Stones collide only if they would otherwise overlap by this share of their squared distance.
  /// Less is rounding, as between stones that have just parted or that slide past each other.
  private static final double DEPTH = 1e-14;

  /// A speed below this share of the impact is rounding, as after a full hit.
  private static final double NOISE = 1e-13;

  private Contacts() {}

  /// Seconds until two stones collide, or infinity if they do not before one of them stops. At
  /// least one of them moves.
  static double secondsUntil(Slider a, Slider b, double friction) {
    if (b.speed == 0) {
      return withResting(a, b, friction);
    }
    return a.speed == 0 ? withResting(b, a, friction) : bothMoving(a, b, friction);
  }

  /// A straight line meets a circle.
  private static double withResting(Slider mover, Slider target, double friction) {
    double dx = target.x - mover.x;
    double dy = target.y - mover.y;
    double aside = dx * mover.uy - dy * mover.ux;
    double touch = mover.radius + target.radius;
    double chord = touch * touch - aside * aside;
    if (chord <= DEPTH * touch * touch) {
      return NEVER;
    }
    double ahead = dx * mover.ux + dy * mover.uy;
    if (ahead <= 0 || ahead * ahead <= DEPTH * touch * touch) {
      return NEVER;
    }
    double distance = Math.max(0, ahead - Math.sqrt(chord));
    return distance > mover.reach(friction) ? NEVER : mover.secondsFor(distance, friction);
  }

  /// One parabola seen from another: the squared distance is a quartic in time.
  private static double bothMoving(Slider a, Slider b, double friction) {
    double px = b.x - a.x;
    double py = b.y - a.y;
    double vx = b.vx() - a.vx();
    double vy = b.vy() - a.vy();
    double hx = (a.ux - b.ux) * friction / 2;
    double hy = (a.uy - b.uy) * friction / 2;
    double end = Math.min(a.speed, b.speed) / friction;
    double touch = a.radius + b.radius;
    double gap = Math.max(0, px * px + py * py - touch * touch);
    double pv = px * vx + py * vy;
    double ph = px * hx + py * hy;
    // Most pairs part along their line of centres from first to last.
    if (pv >= 0 && pv + ph * end >= 0) {
      return NEVER;
    }
    return new Quartic(
            gap, 2 * pv, vx * vx + vy * vy + 2 * ph, 2 * (vx * hx + vy * hy), hx * hx + hy * hy)
        .firstDescent(end, DEPTH * touch * touch);
  }

  /// Exchanges momentum along the line of centres.
  ///
  /// @param leastParting the least speed at which they part, as a share of the faster one's. What
  ///   that costs in energy is taken from both.
  static Event.Contact collide(Slider a, Slider b, double now, double leastParting) {
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    double distance = Math.sqrt(dx * dx + dy * dy);
    double nx = dx / distance;
    double ny = dy / distance;
    double closing = Math.max(0, (a.vx() - b.vx()) * nx + (a.vy() - b.vy()) * ny);
    double parting = Math.max(closing, leastParting * Math.max(a.speed, b.speed));
    double energy = a.energy() + b.energy();
    double push = (closing + parting) / (a.mass + b.mass);
    double onA = push * b.mass;
    double onB = push * a.mass;
    a.launch(a.vx() - onA * nx, a.vy() - onA * ny, NOISE * onA);
    b.launch(b.vx() + onB * nx, b.vy() + onB * ny, NOISE * onB);
    if (parting > closing && a.energy() + b.energy() > energy) {
      double scale = Math.sqrt(energy / (a.energy() + b.energy()));
      a.speed *= scale;
      b.speed *= scale;
    }
    var place = new Point(a.x + nx * a.radius, a.y + ny * a.radius);
    return new Event.Contact(now, a.index, b.index, place, nx, ny, closing);
  }
}
