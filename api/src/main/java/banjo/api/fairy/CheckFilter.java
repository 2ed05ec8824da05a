package banjo.api.fairy;

/// A rule under which some attacks on a royal piece are no checks.
public interface CheckFilter extends Rule {
  /// Whether the piece on `from`, which attacks the royal piece on `royal`, gives check.
  boolean isCheck(Position position, int from, int royal);
}
