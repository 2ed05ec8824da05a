package banjo.tsume.engine;

/// What stands on a square, packed into an int. 0 is an empty square.
public final class Cell {
  /// The index of the kind. It takes six bits, so `1L << cell` is the kind's bit in a set of kinds.
  public static final int KIND = 63;

  public static final int ATTACKER = 1 << 6;
  public static final int DEFENDER = 1 << 7;

  /// Both owner bits: a neutral piece has them all, and any piece has one.
  public static final int NEUTRAL = ATTACKER | DEFENDER;

  public static final int ROYAL = 1 << 8;
  public static final int KIND_HIDDEN = 1 << 9;
  public static final int PLACE_HIDDEN = 1 << 10;
  public static final int HIDDEN = KIND_HIDDEN | PLACE_HIDDEN;
  public static final int STONE = 1 << 11;
  public static final int WALL = 1 << 12;

  private Cell() {}

  public static int owner(int side) {
    return ATTACKER << side;
  }

  public static int kind(int cell) {
    return cell & KIND;
  }

  public static int withKind(int cell, int kind) {
    return (cell & ~KIND) | kind;
  }

  public static boolean isPiece(int cell) {
    return (cell & NEUTRAL) != 0;
  }

  public static boolean isNeutral(int cell) {
    return (cell & NEUTRAL) == NEUTRAL;
  }

  public static boolean isRoyal(int cell) {
    return (cell & ROYAL) != 0;
  }

  /// Whether the side may move it: its own piece, or a neutral one.
  public static boolean obeys(int cell, int side) {
    return (cell & owner(side)) != 0;
  }

  /// The side whose way a piece faces while `acting` is the side whose powers are asked.
  public static int facing(int cell, int acting) {
    return obeys(cell, acting) ? acting : acting ^ 1;
  }

  static boolean areEnemies(int cell, int other) {
    return isPiece(cell) && isPiece(other) && isNeutral(cell | other);
  }
}
