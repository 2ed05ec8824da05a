package banjo.tsume.game;

import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.random.RandomGenerator;

/// Makes valid positions at random, to test rules on. Their pieces crowd around the king and are of
/// few kinds, so that loans, paralyses, pins and mates are common.
public final class RandomDiagrams {
  private static final int ATTEMPTS = 1000;

  private final Rulebook rulebook;
  private final Stipulation stipulation;
  private final Board board;
  private final RandomGenerator random;
  private final List<Kind> fairies = new ArrayList<>();

  /// @param stipulation its rules may include fairy pieces, which then occur
  public RandomDiagrams(
      Rulebook rulebook, Stipulation stipulation, Board board, RandomGenerator random) {
    this.rulebook = rulebook;
    this.stipulation = stipulation;
    this.board = board;
    this.random = random;
    for (String id : stipulation.rules()) {
      if (rulebook.rule(id).orElse(null) instanceof FairyPiece piece) {
        fairies.add(piece.kind());
      }
    }
  }

  /// A valid position with up to so many pieces beside the kings.
  ///
  /// @throws Refusal if the rules do not combine, or allow no position
  public Game next(int pieces) throws Refusal {
    for (int attempt = 1; ; attempt++) {
      try {
        return Game.of(draft(pieces), rulebook);
      } catch (Illegal e) {
        if (attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  /// A diagram that may be invalid. No rule is asked about it.
  public Problem draft(int pieces) {
    return new Problem(diagram(1 + random.nextInt(pieces)), stipulation);
  }

  private Diagram diagram(int count) {
    var kinds = new ArrayList<>(fairies);
    for (int left = 2 + random.nextInt(5); left > 0; left--) {
      kinds.add(Kind.SHOGI.get(1 + random.nextInt(Kind.SHOGI.size() - 1)));
    }
    var centre = new Square(edgeward(Math.min(board.files(), 12)), edgeward(board.ranks()));
    boolean neutrals = rarely();
    var pieces = new HashMap<Square, Piece>();
    for (int i = 0; i < count; i++) {
      Owner owner = List.of(Owner.values()).get(random.nextInt(neutrals ? 3 : 2));
      boolean royal = random.nextInt(60) == 0;
      pieces.put(near(centre), new Piece(pick(kinds).id(), owner, royal));
    }
    if (random.nextBoolean()) {
      pieces.put(near(centre), new Piece("K", Owner.ATTACKER));
    }
    pieces.put(centre, new Piece(rarely() ? pick(kinds).id() : "K", Owner.DEFENDER, true));
    var stones = new HashSet<>(rarely() ? List.of(near(centre), near(centre)) : List.of());
    stones.removeAll(pieces.keySet());
    var noDrop = new HashSet<>(rarely() ? List.of(near(centre), near(centre)) : List.of());
    Side turn = random.nextInt(3) == 0 ? Side.DEFENDER : Side.ATTACKER;
    return new Diagram(board, pieces, hand(kinds, neutrals), hand(kinds, neutrals), turn)
        .withSquares(stones, noDrop);
  }

  private Hand hand(List<Kind> kinds, boolean neutrals) {
    Hand hand = Hand.EMPTY;
    for (int left = random.nextInt(3); left > 0; left--) {
      String kind = rarely() ? Kind.PAWN.id() : pick(kinds).unpromoted().id();
      hand = hand.plus(new Held(kind, neutrals && random.nextBoolean()), 1);
    }
    return hand;
  }

  private int edgeward(int size) {
    return Math.clamp(random.nextInt(size + 6) - 2, 1, size);
  }

  private Square near(Square centre) {
    int range = random.nextInt(4) == 0 ? 8 : 2;
    return new Square(
        random.nextInt(
            Math.max(1, centre.file() - range), Math.min(board.files(), centre.file() + range) + 1),
        random.nextInt(
            Math.max(1, centre.rank() - range),
            Math.min(board.ranks(), centre.rank() + range) + 1));
  }

  private Kind pick(List<Kind> kinds) {
    return kinds.get(random.nextInt(kinds.size()));
  }

  private boolean rarely() {
    return random.nextInt(8) == 0;
  }
}
