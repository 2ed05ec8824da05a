package banjo.alkkagi.physics;

import banjo.api.scene.Point;

/// A straight stretch of a stone's path, which lasts until the stone's next leg. The last leg has
/// no speed.
///
/// @param ux with `uy`, the unit vector along which it slides
record Leg(int stone, double start, Point from, double ux, double uy, double speed, boolean out) {
  Point at(double time, double friction) {
    double distance = Slider.distance(speed, friction, time - start);
    return from.plus(ux * distance, uy * distance);
  }
}
