package banjo.alkkagi.physics;

/// A polynomial of degree four or less; `c0` is the constant term.
record Quartic(double c0, double c1, double c2, double c3, double c4) {
  private static final int MOST_ITERATIONS = 100;

  double at(double t) {
    return (((c4 * t + c3) * t + c2) * t + c1) * t + c0;
  }

  Quartic slope() {
    return new Quartic(c1, 2 * c2, 3 * c3, 4 * c4, 0);
  }

  /// The first time from 0 to `end` at which it falls through zero, or infinity. A dip that is
  /// shallower than `depth` does not count.
  ///
  /// Between two inflections the slope changes sign at most once, so no dip is missed, however
  /// narrow it is.
  double firstDescent(double end, double depth) {
    Quartic slope = slope();
    double from = 0;
    for (double to : slope.slope().splitAtQuadraticRoots(end)) {
      if (to <= from) {
        continue;
      }
      double before = slope.at(from);
      double after = slope.at(to);
      double lowest = before < 0 && after > 0 ? slope.rootBetween(from, to) : to;
      if (at(lowest) < -depth) {
        double highest = before > 0 && after < 0 ? slope.rootBetween(from, to) : from;
        return at(highest) <= 0 ? highest : rootBetween(highest, lowest);
      }
      from = to;
    }
    return Double.POSITIVE_INFINITY;
  }

  /// The roots of this quadratic in ascending order and then `end`, none of them beyond `end`.
  private double[] splitAtQuadraticRoots(double end) {
    double discriminant = c1 * c1 - 4 * c2 * c0;
    if (discriminant <= 0) {
      return new double[] {end};
    }
    double q = -(c1 + Math.copySign(Math.sqrt(discriminant), c1)) / 2;
    double one = Math.min(q / c2, end);
    double other = Math.min(c0 / q, end);
    return new double[] {Math.min(one, other), Math.max(one, other), end};
  }

  /// Newton's method, kept by bisection inside an interval over which the sign changes.
  private double rootBetween(double low, double high) {
    Quartic slope = slope();
    boolean rising = at(low) < 0;
    double t = (low + high) / 2;
    for (int i = 0; i < MOST_ITERATIONS; i++) {
      double value = at(t);
      if ((value < 0) == rising) {
        low = t;
      } else {
        high = t;
      }
      double next = t - value / slope.at(t);
      if (Math.abs(next - t) <= 1e-15 * t || high - low <= 1e-15 * t) {
        break;
      }
      t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
  }
}
