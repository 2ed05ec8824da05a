package banjo.alkkagi.match;

import banjo.api.alkkagi.Side;

/// Wins by side.
public record Score(int black, int white) {
  /// No wins yet.
  public static final Score ZERO = new Score(0, 0);

  /// One side's wins.
  public int of(Side side) {
    return side == Side.BLACK ? black : white;
  }

  /// This score with wins added to a side, or taken off if negative.
  public Score plus(Side side, int wins) {
    return side == Side.BLACK ? new Score(black + wins, white) : new Score(black, white + wins);
  }
}
