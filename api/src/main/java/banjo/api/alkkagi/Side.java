package banjo.api.alkkagi;

/// One of the two players.
public enum Side {
  /// Owns the lower half of the board, and starts.
  BLACK,
  /// Owns the upper half.
  WHITE;

  /// The opponent.
  public Side other() {
    return this == BLACK ? WHITE : BLACK;
  }
}
