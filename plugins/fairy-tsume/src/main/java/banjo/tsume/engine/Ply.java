package banjo.tsume.engine;

/// A move packed into a long: origin, target and square of rebirth in 16 bits each, then the slot
/// of the hand, then flags. No real square has the number 0, so 0 stands for "none".
public final class Ply {
  public static final long PROMOTES = 1L << 54;

  /// A move of a piece whose place is hidden, as the players see it.
  static final long SECRET = 1L << 55;

  /// A drop of a piece whose kind is hidden, as the players see it.
  static final long KIND_HIDDEN = 1L << 56;

  /// A candidate that may yet prove illegal.
  static final long UNTESTED = 1L << 57;

  /// A pawn drop that is legal unless it mates.
  static final long MAY_MATE = 1L << 58;

  static final long DOUBTS = UNTESTED | MAY_MATE;

  private Ply() {}

  public static long step(int from, int to) {
    return from | (long) to << 16;
  }

  public static long drop(int slot, int to) {
    return (long) to << 16 | (long) slot << 48;
  }

  public static long withRebirth(long move, int square) {
    return (move & ~(0xFFFFL << 32)) | (long) square << 32;
  }

  public static int from(long move) {
    return (int) move & 0xFFFF;
  }

  public static int to(long move) {
    return (int) move >>> 16;
  }

  public static int reborn(long move) {
    return (int) (move >>> 32) & 0xFFFF;
  }

  public static int slot(long move) {
    return (int) (move >>> 48) & 63;
  }

  public static boolean isDrop(long move) {
    return from(move) == 0;
  }

  /// Whether a move as the players see it names its piece and its squares, as a move of one world
  /// does.
  public static boolean isAsPlayed(long move) {
    return (move & (SECRET | KIND_HIDDEN)) == 0;
  }

  public static boolean promotes(long move) {
    return (move & PROMOTES) != 0;
  }
}
