package banjo.api.fairy;

/// A rule under which a piece moves as another.
public interface Lending extends Rule {
  /// Names the pieces that lend to the piece on `square`. It then moves as their own kinds instead
  /// of as itself. In `position`, every piece still has its own moves.
  void lend(Position position, int square, Lenders lenders);

  /// Collects the lenders.
  @FunctionalInterface
  interface Lenders {
    /// Adds the piece on this square.
    void add(int square);
  }
}
