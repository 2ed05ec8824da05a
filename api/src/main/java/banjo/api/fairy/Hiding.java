package banjo.api.fairy;

import java.util.List;

/// A rule that hides something about a piece. Play then goes on in every world that fits what has
/// been seen.
///
/// What is hidden decides how a problem file names such pieces: `5e:ID` for the kind, `attacker-ID:
/// G S` for the place, and `attacker-ID: 2` for both.
public interface Hiding extends Rule {
  /// What is unknown.
  Hidden hidden();

  /// The kinds that a piece of unknown kind may be. The engine keeps those that fit the set.
  default List<Kind> candidates() {
    return Kind.SHOGI;
  }

  /// What can be unknown about a piece. Its owner never is.
  enum Hidden {
    /// Its kind.
    KIND,
    /// Its place, on the board or in hand, and whether it is promoted.
    PLACE,
    /// Its kind and its place.
    BOTH
  }
}
