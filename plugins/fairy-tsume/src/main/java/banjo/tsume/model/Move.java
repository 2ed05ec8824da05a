package banjo.tsume.model;

import org.jspecify.annotations.Nullable;

/// A move as both players see it. `toString` gives its spelling for machines, in extended USI.
public sealed interface Move {
  /// A piece on the board moves; a pass has `from` equal to `to`.
  ///
  /// @param reborn the square where a rebirth puts a piece, if one does
  record Step(Square from, Square to, boolean promotes, @Nullable Square reborn) implements Move {
    public Step(Square from, Square to, boolean promotes) {
      this(from, to, promotes, null);
    }

    @Override
    public String toString() {
      return from.toString() + to + (promotes ? "+" : "") + suffix(reborn);
    }
  }

  /// A piece comes from hand.
  record Drop(Held piece, Square to) implements Move {
    @Override
    public String toString() {
      return piece + "*" + to;
    }
  }

  /// An unseen piece moves or is dropped.
  ///
  /// @param capture the square of the visible piece that it takes, if it takes one
  /// @param reborn the square where that piece is reborn, if it is
  record Secret(@Nullable Square capture, @Nullable Square reborn) implements Move {
    @Override
    public String toString() {
      return capture == null ? "-X" : "X" + capture + suffix(reborn);
    }
  }

  private static String suffix(@Nullable Square reborn) {
    return reborn == null ? "" : "/" + reborn;
  }
}
