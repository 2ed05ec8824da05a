package banjo.api.fairy;

/// A rule under which a piece can neither move, check nor guard.
public interface Paralysis extends Rule {
  /// The square of a piece that paralyses the piece on `square`, or [Position#NONE]. In `position`,
  /// pieces have their lent and borrowed moves, and none is paralysed.
  int paralyser(Position position, int square);
}
