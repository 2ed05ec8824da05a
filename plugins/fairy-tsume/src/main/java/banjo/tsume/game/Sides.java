package banjo.tsume.game;

import banjo.api.fairy.Side;

/// The engine's numbers for the two sides.
public final class Sides {
  private Sides() {}

  public static int number(Side side) {
    return side == Side.ATTACKER ? 0 : 1;
  }

  public static Side of(int number) {
    return number == 0 ? Side.ATTACKER : Side.DEFENDER;
  }
}
