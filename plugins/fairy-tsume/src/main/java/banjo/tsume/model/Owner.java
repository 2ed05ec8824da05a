package banjo.tsume.model;

import banjo.api.fairy.Side;

/// Whose a piece on the board is.
public enum Owner {
  ATTACKER,
  DEFENDER,
  NEUTRAL;

  public static Owner of(Side side) {
    return side == Side.ATTACKER ? ATTACKER : DEFENDER;
  }

  /// Whether the side may move a piece of this owner.
  public boolean obeys(Side side) {
    return this == NEUTRAL || this == of(side);
  }
}
