package banjo.tsume.solver.resist;

final class Tune {
  static int p(String n, int d) {
    return Integer.getInteger(n, d);
  }

  static final int U = p("U", 4);
  static final int DIST = p("DIST", 0);
  static final int PCAP = p("PCAP", 4);
  static final int DCAP = p("DCAP", 4);
  static final int PEPS = p("PEPS", 0);
  static final int DEPS = p("DEPS", 0);
  static final int PADD = p("PADD", 4);
  static final int DADD = p("DADD", 4);
  static final int CHAIN = p("CHAIN", 0);
  static final int TCA = p("TCA", 1);
  static final int HINT = p("HINT", 1);
  static final int FAR = p("FAR", 0);
  static final int CHEAP = p("CHEAP", 1);
  static final int MAXD = p("MAXD", 9);
  static final int QUIET = p("QUIET", 0);
  static final int SAC = p("SAC", 0);
  static final int DECL = p("DECL", 8);
  static final int LOOK = p("LOOK", 8);
  static final int DCP = p("DCP", 4);
  static final int DQD = p("DQD", 0);
  static final int DKP = p("DKP", 0);
  static final int DBD = p("DBD", 0);
  static final int LANE = p("LANE", 0);
  static final int TDC = p("TDC", 0);
  static final int TDK = p("TDK", 0);
  static final int TFAR = p("TFAR", 0);
  static final int TDECL = p("TDECL", 4);
  static final int TQ = p("TQ", 0);
  static final int GAP = p("GAP", 0);
  static final int MAT = p("MAT", 0);
  static final int DFREE = p("DFREE", 0);
  static final int A = p("A", 0);
  static final int B = p("B", 0);
  static final int C = p("C", 0);
  static final int D = p("D", 0);
}
