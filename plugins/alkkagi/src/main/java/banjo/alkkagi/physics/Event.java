package banjo.alkkagi.physics;

import banjo.api.scene.Point;

/// Something to see in a flick.
public sealed interface Event {
  /// Seconds since the flick.
  double time();

  /// Two stones collide.
  ///
  /// @param place where they touch
  /// @param nx with `ny`, the unit vector from the first stone's centre to the second's
  /// @param speed how fast they closed along that line
  record Contact(
      double time, int first, int second, Point place, double nx, double ny, double speed)
      implements Event {}

  /// A stone's centre crosses the edge, with the given velocity.
  record Fall(double time, int stone, Point place, double vx, double vy) implements Event {}
}
