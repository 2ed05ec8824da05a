package banjo.tsume.view.board;

import banjo.api.fairy.Side;
import banjo.tsume.model.Held;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;

/// Something in a picture that can be pointed at.
public sealed interface Spot {
  /// A square, empty or not.
  record OnBoard(Square square) implements Spot {}

  /// A piece on a stand.
  record InHand(Side side, Held piece) implements Spot {}

  /// A piece whose place is unknown, shown as a ghost on its owner's stand.
  record Hidden(Unseen piece) implements Spot {}

  /// The bare wood of a stand.
  record OnStand(Side side) implements Spot {}
}
