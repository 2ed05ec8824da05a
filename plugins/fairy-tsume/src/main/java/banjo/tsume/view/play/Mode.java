package banjo.tsume.view.play;

/// What the user may do with the pieces.
public enum Mode {
  /// Either side may move at any time.
  FREE,
  /// Only the side to move may move.
  TURNS,
  /// Nothing moves; a click only picks a square.
  PIECES_STAY
}
