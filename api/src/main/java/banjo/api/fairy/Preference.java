package banjo.api.fairy;

/// A rule that chooses among the legal moves. It plays no part in deciding what is mate.
public interface Preference extends Rule {
  /// The liking for a move that may never be played.
  int FORBIDDEN = Integer.MIN_VALUE;

  /// How well a legal move is liked, asked before it is made. Only the moves with the highest sum
  /// over all such rules may be played.
  ///
  /// @param from [Position#NONE] for a drop
  int liking(Position position, int from, int to, boolean captures);
}
