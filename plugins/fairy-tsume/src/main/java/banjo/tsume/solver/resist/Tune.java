package banjo.tsume.solver.resist;

final class Tune {
  static int p(String n, int d) {
    return Integer.getInteger(n, d);
  }

  static final int LOOK = p("LOOK", 2);
  static final int PEPS = p("PEPS", 0);
  static final int DEPS = p("DEPS", 0);
  static final int B = p("B", 0);
  static final int SAT = p("SAT", 250);
  static final int TCA = p("TCA", 1);
}
