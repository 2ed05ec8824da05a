package banjo.community;

import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;

/// Unbroken runs of pieces on a file.
final class Runs {
  private Runs() {}

  /// Lends the piece that is as far from one end of the run as this one is from the other.
  static void lendMirrored(
      Position position, int square, boolean friendsOnly, Lending.Lenders lenders) {
    int top = end(position, square, -1, friendsOnly);
    int bottom = end(position, square, 1, friendsOnly);
    int mirrored = position.square(position.file(square), top + bottom - position.rank(square));
    if (mirrored != square) {
      lenders.add(mirrored);
    }
  }

  private static int end(Position position, int square, int step, boolean friendsOnly) {
    for (int rank = position.rank(square); ; rank += step) {
      int next = position.square(position.file(square), rank + step);
      if (!(friendsOnly ? position.areFriends(square, next) : position.hasPiece(next))) {
        return rank;
      }
    }
  }
}
