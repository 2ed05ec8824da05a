package banjo.api.fairy;

/// One of the two players.
public enum Side {
  /// 攻方, who moves up the board, towards rank 1.
  ATTACKER,
  /// 受方, who moves down the board.
  DEFENDER;

  /// The other player.
  public Side opponent() {
    return this == ATTACKER ? DEFENDER : ATTACKER;
  }
}
