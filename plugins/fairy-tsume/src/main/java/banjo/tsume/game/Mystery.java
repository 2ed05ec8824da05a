package banjo.tsume.game;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.tsume.model.Square;
import java.util.List;
import java.util.Set;

/// What is still possible for hidden pieces.
public sealed interface Mystery {
  /// A piece on the board whose kind is unknown.
  ///
  /// @param kinds those that it may still be
  /// @param struck those that it cannot be, each with its reason, the latest last
  record OfKind(Square square, List<Kind> kinds, List<Struck> struck) implements Mystery {}

  /// Pieces of one side, hidden by one rule, whose places are unknown.
  ///
  /// @param inHand whether one may be in that side's hand
  record OfPlace(String rule, Side side, List<Kind> kinds, Set<Square> squares, boolean inHand)
      implements Mystery {}

  /// A kind that has been ruled out.
  record Struck(Kind kind, Reason reason) {}
}
