package banjo.tsume.engine;

/// A place in the tree of play that a search moves up and down. One thread uses one cursor.
public sealed interface Cursor permits StateCursor, WorldsCursor {
  /// A cursor at these worlds.
  static Cursor at(Worlds worlds, boolean mustCheck) {
    return worlds.width() == 0
        ? new StateCursor(new Referee(worlds.visible(), mustCheck))
        : new WorldsCursor(worlds, mustCheck);
  }

  /// A cursor at these worlds that takes no shortcut. It is slow, and is the measure of the other.
  static Cursor plain(Worlds worlds, boolean mustCheck) {
    return worlds.width() == 0
        ? new StateCursor(Referee.plain(worlds.visible(), mustCheck))
        : new WorldsCursor(worlds, mustCheck);
  }

  /// Whether one step can take many milliseconds, so that a search should look at the clock at
  /// each.
  boolean isCostly();

  /// Whether a move is among [#moves].
  default boolean allows(long move) {
    var moves = new MoveList();
    moves(moves);
    return moves.contains(move);
  }

  /// Whether a side has something in hand, in every world.
  boolean holdsAny(int side);

  /// The side to move.
  int turn();

  /// Appends the moves that may be played, always in the same order.
  void moves(MoveList out);

  /// Appends those of [#moves] that mate.
  void mates(MoveList out);

  void make(long move);

  /// Takes back the last move made.
  void unmake();

  /// Whether the side to move is mated, in every world.
  boolean isMated();

  /// A digest of the position.
  long key();

  /// How many lines of so many plies there are.
  default long perft(int depth, MoveList stack) {
    if (depth == 0) {
      return 1;
    }
    int start = stack.size();
    moves(stack);
    long lines = depth == 1 ? stack.size() - start : 0;
    for (int i = start; depth > 1 && i < stack.size(); i++) {
      make(stack.get(i));
      lines += perft(depth - 1, stack);
      unmake();
    }
    stack.truncate(start);
    return lines;
  }
}
