package banjo.tsume.classroom.edit;

import banjo.api.fairy.Hiding;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import banjo.tsume.view.board.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/// What each of the editor's gestures does to a diagram. One that makes no sense changes nothing.
final class Setup {
  private Setup() {}

  /// The topmost thing at a spot.
  static Optional<Thing> at(Diagram diagram, Spot spot) {
    return Optional.ofNullable(
        switch (spot) {
          case Spot.OnBoard(var at) when diagram.pieces().containsKey(at) ->
              new Thing.Man(Objects.requireNonNull(diagram.pieces().get(at)));
          case Spot.OnBoard(var at) when diagram.stones().contains(at) -> new Thing.Stone();
          case Spot.OnBoard(var at) when diagram.noDrop().contains(at) -> new Thing.NoDrop();
          case Spot.InHand(var side, var held) when diagram.hand(side).count(held) > 0 ->
              new Thing.Man(
                  new Piece(held.kind(), held.neutral() ? Owner.NEUTRAL : Owner.of(side)));
          case Spot.Hidden(var piece) when diagram.unseen().contains(piece) ->
              new Thing.Ghost(piece);
          default -> null;
        });
  }

  /// Takes the topmost thing at a spot away.
  static Diagram without(Diagram diagram, Spot spot) {
    return switch (spot) {
      case Spot.OnBoard(var at) when diagram.pieces().containsKey(at) -> diagram.with(at, null);
      case Spot.OnBoard(var at) when diagram.stones().contains(at) -> cleared(diagram, at);
      case Spot.OnBoard(var at) ->
          diagram.withSquares(diagram.stones(), kept(diagram.noDrop(), s -> !s.equals(at)));
      case Spot.InHand(var side, var held) -> holding(diagram, side, held, -1);
      case Spot.Hidden(var piece) -> {
        var unseen = new ArrayList<>(diagram.unseen());
        unseen.remove(piece);
        yield diagram.withUnseen(unseen);
      }
      case Spot.OnStand _ -> diagram;
    };
  }

  /// Puts a thing on a square, in place of what stands there, or on a stand, if it can go there.
  static Optional<Diagram> put(Diagram diagram, Thing thing, Spot spot) {
    return switch (spot) {
      case Spot.OnBoard(var square) -> place(diagram, thing, square);
      case Spot.InHand(var side, _) -> give(diagram, thing, side);
      case Spot.OnStand(var side) -> give(diagram, thing, side);
      case Spot.Hidden(var piece) -> give(diagram, thing, piece.side());
    };
  }

  private static Optional<Diagram> place(Diagram diagram, Thing thing, Square at) {
    if (at.file() > Board.MAX_FILES) {
      return Optional.empty();
    }
    Diagram clear = cleared(diagram, at);
    return switch (thing) {
      case Thing.Man(var piece) -> Optional.of(clear.with(at, piece));
      case Thing.Ghost(var piece) ->
          Optional.ofNullable(piece.kind())
              .map(kind -> clear.with(at, new Piece(kind, Owner.of(piece.side()))));
      case Thing.Stone _ ->
          Optional.of(clear.withSquares(plus(clear.stones(), at), clear.noDrop()));
      case Thing.NoDrop _ ->
          Optional.of(diagram.withSquares(diagram.stones(), plus(diagram.noDrop(), at)));
    };
  }

  private static Optional<Diagram> give(Diagram diagram, Thing thing, Side side) {
    return switch (thing) {
      case Thing.Man(var piece) when !piece.kind().equals(Kind.KING.id()) -> {
        var held = new Held(unpromoted(piece), piece.owner() == Owner.NEUTRAL);
        boolean amongRest =
            side == Side.DEFENDER && diagram.rest() && diagram.box().count(held) > 0;
        yield Optional.of(amongRest ? diagram : holding(diagram, side, held, 1));
      }
      case Thing.Ghost(var piece) ->
          Optional.of(hiding(diagram, new Unseen(piece.rule(), side, piece.kind())));
      default -> Optional.empty();
    };
  }

  /// Hides the piece on a square under a rule, if it is one that the rule can hide.
  static Optional<Diagram> hidden(Diagram diagram, Square at, Hiding rule) {
    String id = rule.about().id();
    Piece piece = diagram.pieces().get(at);
    if (piece == null || piece.owner() == Owner.NEUTRAL) {
      return Optional.empty();
    }
    Side side = piece.owner() == Owner.ATTACKER ? Side.ATTACKER : Side.DEFENDER;
    Diagram gone = diagram.with(at, null);
    return switch (rule.hidden()) {
      case KIND -> Optional.of(diagram.with(at, new Piece(id, piece.owner())));
      case BOTH -> Optional.of(hiding(gone, new Unseen(id, side, null)));
      case PLACE -> kind(piece).map(_ -> hiding(gone, new Unseen(id, side, unpromoted(piece))));
    };
  }

  /// Changes the piece on a square, if there is one.
  static Optional<Diagram> changed(Diagram diagram, Square at, UnaryOperator<Piece> change) {
    return Optional.ofNullable(diagram.pieces().get(at))
        .map(piece -> diagram.with(at, change.apply(piece)));
  }

  /// The piece, facing the other way.
  static Piece turned(Piece piece) {
    Owner owner = piece.owner() == Owner.ATTACKER ? Owner.DEFENDER : Owner.ATTACKER;
    return new Piece(piece.kind(), owner, piece.royal());
  }

  /// The piece, with its other face up if it has one.
  static Piece flipped(Piece piece) {
    return kind(piece)
        .map(kind -> kind.isPromoted() ? kind.unpromoted() : kind.promoted())
        .map(kind -> new Piece(kind.id(), piece.owner(), piece.royal()))
        .orElse(piece);
  }

  /// The next of the piece's faces: promoted, then the other side's.
  static Piece cycled(Piece piece) {
    Piece flipped = flipped(piece);
    return kind(flipped).filter(Kind::isPromoted).isPresent() ? flipped : turned(flipped);
  }

  static Piece crowned(Piece piece) {
    return new Piece(piece.kind(), piece.owner(), !piece.royal());
  }

  static Piece neutralised(Piece piece) {
    Owner owner = piece.owner() == Owner.NEUTRAL ? Owner.ATTACKER : Owner.NEUTRAL;
    return new Piece(piece.kind(), owner, piece.royal());
  }

  /// The diagram with the defender's hand given as "the rest", if that is what it is.
  static Diagram withRest(Diagram diagram) {
    Diagram rest = diagram.withHands(diagram.attackerHand(), Hand.EMPTY, true);
    return rest.hand(Side.DEFENDER).equals(diagram.hand(Side.DEFENDER)) ? rest : diagram;
  }

  /// The diagram on another board, less what falls off it.
  static Diagram resized(Diagram diagram, Board board) {
    var pieces = new HashMap<>(diagram.pieces());
    pieces.keySet().removeIf(square -> !board.contains(square));
    return diagram
        .withBoard(board)
        .withPieces(pieces)
        .withSquares(
            kept(diagram.stones(), board::contains), kept(diagram.noDrop(), board::contains));
  }

  private static Optional<Kind> kind(Piece piece) {
    return Kind.SHOGI.stream().filter(kind -> kind.id().equals(piece.kind())).findFirst();
  }

  private static String unpromoted(Piece piece) {
    return kind(piece).map(kind -> kind.unpromoted().id()).orElse(piece.kind());
  }

  private static Diagram hiding(Diagram diagram, Unseen piece) {
    var unseen = new ArrayList<>(diagram.unseen());
    unseen.add(piece);
    return diagram.withUnseen(unseen);
  }

  private static Diagram holding(Diagram diagram, Side side, Held held, int change) {
    Hand attacker = diagram.attackerHand().plus(held, side == Side.ATTACKER ? change : 0);
    Hand defender = diagram.defenderHand().plus(held, side == Side.DEFENDER ? change : 0);
    return diagram.withHands(attacker, defender, diagram.rest());
  }

  private static Diagram cleared(Diagram diagram, Square at) {
    return diagram
        .with(at, null)
        .withSquares(kept(diagram.stones(), s -> !s.equals(at)), diagram.noDrop());
  }

  private static Set<Square> kept(Set<Square> squares, Predicate<Square> test) {
    return Set.copyOf(squares.stream().filter(test).toList());
  }

  private static Set<Square> plus(Set<Square> squares, Square square) {
    var more = new HashSet<>(squares);
    more.add(square);
    return more;
  }
}
