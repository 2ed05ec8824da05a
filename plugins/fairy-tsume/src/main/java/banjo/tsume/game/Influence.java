package banjo.tsume.game;

import banjo.api.fairy.Kind;
import banjo.tsume.model.Square;
import java.util.List;

/// Something that the rules do to a piece where it stands. Among hidden pieces, only what holds
/// between visible pieces in every world is listed.
public sealed interface Influence {
  /// The piece concerned.
  Square square();

  /// The piece has the moves of `kind`, from the piece on `lender`. Loans from loans form a chain.
  record Loan(Square square, Square lender, Kind kind, String rule) implements Influence {}

  /// The piece is paralysed by the piece on `by`.
  record Paralysed(Square square, Square by, String rule) implements Influence {}

  /// The piece reaches `to` by jumping what stands on `hurdle`.
  record Hop(Square square, Square hurdle, Square to) implements Influence {}

  /// The piece works out its own reach, and that is `targets`. If they are all equally far, a
  /// circle through them shows it well.
  record Aim(Square square, List<Square> targets) implements Influence {}

  /// The piece checks the royal piece on `royal`.
  record Check(Square square, Square royal) implements Influence {}
}
