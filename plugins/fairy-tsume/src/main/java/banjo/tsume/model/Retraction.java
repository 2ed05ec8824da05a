package banjo.tsume.model;

import org.jspecify.annotations.Nullable;

/// A move taken back.
///
/// @param move the move in its forward spelling
/// @param restored the piece that it had captured, if any
public record Retraction(Move move, @Nullable Piece restored) {
  @Override
  public String toString() {
    return restored == null
        ? move.toString()
        : move + "x" + new Held(restored.kind(), restored.owner() == Owner.NEUTRAL);
  }
}
