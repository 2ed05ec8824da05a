package banjo.api.fairy;

/// A rule that puts a piece somewhere else after a capture, as part of the same move.
public interface Rebirth extends Rule {
  /// Which piece is reborn.
  Reborn reborn();

  /// Offers the squares where it may be reborn; the mover picks among those that fit. If none does,
  /// the capture is an ordinary one. In `position`, the captor stands on the square of the capture.
  void rebirth(Position position, Capture capture);

  /// Whether the rule uses [Homes]. It then needs the 9×9 board, and is not symmetric.
  default boolean usesHomes() {
    return false;
  }

  /// The piece that a rule moves.
  enum Reborn {
    /// The piece that captured, promoted if it chose to be.
    CAPTOR,
    /// The captured piece as it was, instead of going to hand.
    VICTIM,
    /// The captured piece, unpromoted, instead of going to hand.
    UNPROMOTED_VICTIM
  }

  /// A capture that has just been made.
  interface Capture {
    /// The square that the captor left.
    int from();

    /// The square of the capture.
    int to();

    /// The kind of the piece to be reborn.
    Kind kind();

    /// The side of the piece to be reborn. A neutral captor counts as the mover's, and a neutral
    /// victim as the opponent's.
    Side side();

    /// Offers a square. It fits if it is empty, is not barred to the piece, and doubles no pawns.
    void offer(int square);
  }
}
