package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.Spot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// A piece that has been taken up, with its legal moves.
///
/// @param game the position with the piece's side to move
record Selection(Spot spot, Piece piece, Game game, List<Move> moves) {
  /// The piece on a spot, if there is one. In free play its side gets the turn.
  static Optional<Selection> of(Spot spot, Study study, Mode mode) {
    Game game = study.game();
    Piece piece = pieceOn(spot, game);
    if (piece == null) {
      return Optional.empty();
    }
    boolean inTurn =
        spot instanceof Spot.InHand(var side, _)
            ? side == game.turn()
            : piece.owner().obeys(game.turn());
    if (!inTurn && mode != Mode.FREE) {
      return Optional.of(new Selection(spot, piece, game, List.of()));
    }
    Game mover = inTurn ? game : study.turnedTo(game.turn().opponent());
    List<Move> moves = mover.moves().stream().filter(move -> startsAt(move, spot)).toList();
    return Optional.of(new Selection(spot, piece, mover, moves));
  }

  private static @Nullable Piece pieceOn(Spot spot, Game game) {
    return switch (spot) {
      case Spot.OnBoard(var square) -> game.diagram().pieces().get(square);
      case Spot.InHand(var side, var held) ->
          new Piece(held.kind(), held.neutral() ? Owner.NEUTRAL : Owner.of(side));
      case Spot.Hidden(var unseen) ->
          new Piece(Objects.requireNonNullElse(unseen.kind(), ""), Owner.of(unseen.side()));
      case Spot.OnStand _ -> null;
    };
  }

  static boolean startsAt(Move move, Spot spot) {
    return switch (move) {
      case Move.Step step -> spot.equals(new Spot.OnBoard(step.from()));
      case Move.Drop drop -> spot instanceof Spot.InHand(_, var held) && held.equals(drop.piece());
      case Move.Secret _ -> spot instanceof Spot.Hidden;
    };
  }

  /// The square that a move goes to, unless nobody sees it.
  static @Nullable Square target(Move move) {
    return switch (move) {
      case Move.Step step -> step.to();
      case Move.Drop drop -> drop.to();
      case Move.Secret secret -> secret.capture();
    };
  }

  static @Nullable Square reborn(Move move) {
    return switch (move) {
      case Move.Step step -> step.reborn();
      case Move.Drop _ -> null;
      case Move.Secret secret -> secret.reborn();
    };
  }

  Optional<Square> square() {
    return spot instanceof Spot.OnBoard(var at) ? Optional.of(at) : Optional.empty();
  }

  /// Whether the piece belongs to the side that is to move.
  boolean inTurn() {
    Side turn = game.turn();
    return spot instanceof Spot.InHand(var side, _) ? side == turn : piece.owner().obeys(turn);
  }

  /// The legal moves to a square. An unseen piece that takes nothing may be put on any empty one.
  List<Move> to(Square square) {
    Square seen = visible(square);
    return moves.stream().filter(move -> Objects.equals(target(move), seen)).toList();
  }

  /// The plainest move to a square, legal or not.
  Move attempt(Square square) {
    return switch (spot) {
      case Spot.OnBoard(var from) -> new Move.Step(from, square, false);
      case Spot.InHand(_, var held) -> new Move.Drop(held, square);
      default -> new Move.Secret(visible(square), null);
    };
  }

  private @Nullable Square visible(Square square) {
    boolean unseen = spot instanceof Spot.Hidden && !game.diagram().pieces().containsKey(square);
    return unseen ? null : square;
  }
}
