package banjo.tsume.game;

import banjo.api.fairy.Side;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;

/// One visible part of a move. Animation and notation follow from the list of them.
public sealed interface Effect {
  /// A piece, as it was before the move, goes from one square to another.
  record Travel(Piece piece, Square from, Square to) implements Effect {}

  /// A piece comes from a side's hand.
  record Drop(Piece piece, Side side, Square to) implements Effect {}

  /// A piece is captured. It goes to the captor's hand unless a [Rebirth] of the victim follows.
  record Capture(Piece piece, Square at, Side captor) implements Effect {}

  /// The piece that moved becomes `piece`.
  record Promotion(Piece piece, Square at) implements Effect {}

  /// A piece, as it is afterwards, goes from the square of the capture to another.
  record Rebirth(Piece piece, Square from, Square to, boolean victim) implements Effect {}

  /// A hidden piece turns out to be `piece`.
  record Reveal(Piece piece, Square at) implements Effect {}
}
