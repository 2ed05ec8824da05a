package banjo.tsume.model;

import banjo.api.fairy.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What stands where, legal or not.
///
/// @param rest whether the defender also holds the rest of the 40-piece set, kings aside
/// @param turn the side to move
public record Diagram(
    Board board,
    Map<Square, Piece> pieces,
    Set<Square> stones,
    Set<Square> noDrop,
    Hand attackerHand,
    Hand defenderHand,
    boolean rest,
    List<Unseen> unseen,
    Side turn) {
  /// The 40-piece set, kings aside.
  public static final Map<String, Integer> SET =
      Map.of("R", 2, "B", 2, "G", 4, "S", 4, "N", 4, "L", 4, "P", 18);

  public Diagram {
    pieces = Map.copyOf(pieces);
    stones = Set.copyOf(stones);
    noDrop = Set.copyOf(noDrop);
    unseen = List.copyOf(unseen);
  }

  /// A diagram with no stones, no-drop squares or unseen pieces, and with the hands as given.
  public Diagram(
      Board board, Map<Square, Piece> pieces, Hand attackerHand, Hand defenderHand, Side turn) {
    this(board, pieces, Set.of(), Set.of(), attackerHand, defenderHand, false, List.of(), turn);
  }

  /// An empty board with empty hands, and the attacker to move.
  public static Diagram empty(Board board) {
    return new Diagram(board, Map.of(), Hand.EMPTY, Hand.EMPTY, Side.ATTACKER);
  }

  /// A side's hand, with the rest spelled out as far as the known pieces decide it.
  public Hand hand(Side side) {
    if (side == Side.ATTACKER || !rest) {
      return side == Side.ATTACKER ? attackerHand : defenderHand;
    }
    var counts = new HashMap<>(defenderHand.counts());
    box().counts().forEach((piece, count) -> counts.merge(piece, count, Integer::sum));
    return new Hand(counts);
  }

  /// The pieces of the set that are neither on the board, nor listed in a hand, nor unseen.
  public Hand box() {
    var left = new HashMap<Held, Integer>();
    SET.forEach((kind, count) -> left.put(new Held(kind), count));
    pieces.values().forEach(piece -> take(left, piece.kind(), 1));
    attackerHand.counts().forEach((piece, count) -> take(left, piece.kind(), count));
    defenderHand.counts().forEach((piece, count) -> take(left, piece.kind(), count));
    unseen.forEach(piece -> take(left, piece.kind(), 1));
    return new Hand(left);
  }

  private static void take(Map<Held, Integer> left, @Nullable String kind, int count) {
    if (kind != null) {
      var unpromoted = new Held(kind.startsWith("+") ? kind.substring(1) : kind);
      left.computeIfPresent(unpromoted, (_, had) -> had - count);
    }
  }

  /// This diagram with a piece put on a square, or with the square emptied.
  public Diagram with(Square square, @Nullable Piece piece) {
    var changed = new HashMap<>(pieces);
    changed.compute(square, (_, _) -> piece);
    return withPieces(changed);
  }

  public Diagram withBoard(Board board) {
    return new Diagram(
        board, pieces, stones, noDrop, attackerHand, defenderHand, rest, unseen, turn);
  }

  public Diagram withPieces(Map<Square, Piece> pieces) {
    return new Diagram(
        board, pieces, stones, noDrop, attackerHand, defenderHand, rest, unseen, turn);
  }

  public Diagram withSquares(Set<Square> stones, Set<Square> noDrop) {
    return new Diagram(
        board, pieces, stones, noDrop, attackerHand, defenderHand, rest, unseen, turn);
  }

  public Diagram withHands(Hand attackerHand, Hand defenderHand, boolean rest) {
    return new Diagram(
        board, pieces, stones, noDrop, attackerHand, defenderHand, rest, unseen, turn);
  }

  public Diagram withUnseen(List<Unseen> unseen) {
    return new Diagram(
        board, pieces, stones, noDrop, attackerHand, defenderHand, rest, unseen, turn);
  }

  public Diagram withTurn(Side turn) {
    return new Diagram(
        board, pieces, stones, noDrop, attackerHand, defenderHand, rest, unseen, turn);
  }
}
