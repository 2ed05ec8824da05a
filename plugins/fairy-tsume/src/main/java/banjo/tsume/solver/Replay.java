package banjo.tsume.solver;

/// The searches tell positions apart by digests and take shortcuts, so each line that they report
/// is first replayed by the referee that does neither.
public final class Replay {
  private Replay() {}

  /// Fails unless that referee agrees.
  public static void confirm(boolean agrees) {
    if (!agrees) {
      throw new IllegalStateException("a solution did not replay; a rule may be keeping state");
    }
  }
}
