package banjo.tsume.formats;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/// Makes random games and problems from a seed.
public final class Chance {
  /// Texts that some format might take for its own syntax.
  private static final List<String> WORDS =
      List.of(
          "好手",
          "髙橋①",
          "a: b",
          "#1",
          "*星",
          "{x} <y> (z)",
          "back\\slash",
          "'single' \"double\"",
          "まで3手",
          "変化：3手",
          "1.10",
          "null",
          "~",
          "true",
          "- 7g7f",
          "▲７六歩",
          "「題」",
          "[&!%@`]",
          "a,b;c",
          "持駒 なし",
          "100%s",
          "|",
          "---",
          "詰将棋");

  private static final List<String> ENDINGS = List.of("投了", "中断", "千日手", "詰み", "切れ負け", "反則勝ち");

  private final Random random;
  private final Rulebook rulebook;

  public Chance(long seed, Rulebook rulebook) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.rulebook = rulebook;
  }

  public <T> T among(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  /// A game from some opening position, with variations, comments and times.
  Kifu game(int plies) throws Refusal {
    Diagram opening = among(List.of(Handicap.values())).diagram();
    return record(new Problem(opening, Stipulation.GAME), random.nextInt(plies));
  }

  /// A legal problem with some play.
  ///
  /// @param change what is done to each ordinary problem before it is tried
  public Kifu problem(UnaryOperator<Problem> change) throws Refusal {
    while (true) {
      Stipulation asked = stipulation();
      Side turn = oneIn(5) ? asked.defaultTurn().opponent() : asked.defaultTurn();
      Problem problem = change.apply(new Problem(diagram().withTurn(turn), asked));
      if (Game.lenient(problem, rulebook).faults().isEmpty()) {
        return record(problem, random.nextInt(10));
      }
    }
  }

  private Stipulation stipulation() {
    Goal goal = among(List.of(Goal.values()));
    return new Stipulation(
        goal,
        List.of(),
        oneIn(4) ? OptionalInt.empty() : OptionalInt.of(1 + random.nextInt(30)),
        0,
        oneIn(2),
        goal == Goal.MATE && oneIn(3),
        oneIn(5) ? 2 : 1);
  }

  private Diagram diagram() {
    var pieces = new HashMap<Square, Piece>();
    for (int i = random.nextInt(9); i > 0; i--) {
      Kind kind = among(Kind.SHOGI.subList(1, Kind.SHOGI.size()));
      pieces.put(
          square(Board.STANDARD), new Piece(kind.id(), Owner.of(among(List.of(Side.values())))));
    }
    if (oneIn(2)) {
      pieces.put(square(Board.STANDARD), new Piece("K", Owner.ATTACKER));
    }
    pieces.put(square(Board.STANDARD), new Piece("K", Owner.DEFENDER));
    Diagram diagram = Diagram.empty(Board.STANDARD).withPieces(pieces);
    boolean rest = oneIn(2);
    return diagram.withHands(hand(), rest ? Hand.EMPTY : hand(), rest);
  }

  private Hand hand() {
    Hand hand = Hand.EMPTY.plus(new Held("P"), oneIn(4) ? random.nextInt(9) : 0);
    for (int i = random.nextInt(3); i > 0; i--) {
      hand = hand.plus(new Held(among(List.of("R", "B", "G", "S", "N", "L"))), 1);
    }
    return hand;
  }

  public Square square(Board board) {
    return new Square(
        1 + random.nextInt(Math.min(board.files(), 14)), 1 + random.nextInt(board.ranks()));
  }

  /// The problem with some of what the engine has of its own: other boards, stones, no-drop
  /// squares, neutral and royal pieces, and moves to take back.
  public Problem unusual(Problem problem) {
    Board board =
        among(
            List.of(
                Board.STANDARD,
                Board.STANDARD,
                Board.of(5, 5),
                Board.of(12, 12),
                Board.of(9, 4),
                Board.endless(9)));
    var pieces = new HashMap<Square, Piece>();
    problem.diagram().pieces().entrySet().stream()
        .sorted(Map.Entry.comparingByKey())
        .map(entry -> entry.getValue())
        .forEach(piece -> {
          boolean neutral = !piece.royal() && oneIn(8);
          Owner owner = neutral ? Owner.NEUTRAL : piece.owner();
          pieces.put(square(board), new Piece(piece.kind(), owner, !neutral && oneIn(12)));
        });
    Set<Square> stones = oneIn(3) ? Set.of(square(board)) : Set.of();
    stones.forEach(pieces::remove);
    Diagram diagram =
        problem
            .diagram()
            .withBoard(oneIn(6) ? board.withZone(2) : board)
            .withPieces(pieces)
            .withSquares(stones, oneIn(3) ? Set.of(square(board)) : Set.of());
    return new Problem(diagram, problem.stipulation().withRetract(oneIn(5) ? 2 : 0));
  }

  private Kifu record(Problem problem, int plies) throws Refusal {
    Ply root = Ply.root();
    root.setComment(comment());
    Game game = Game.lenient(problem, rulebook);
    Ply ply = root;
    while (ply.number() < problem.stipulation().retract() && !game.retractions().isEmpty()) {
      Retraction back = among(game.retractions());
      ply = ply.add(back.move(), back);
      game = game.retract(back);
    }
    play(ply, game, plies);
    Headers headers = Headers.NONE;
    for (String key : List.of(Headers.TITLE, Headers.AUTHOR, Headers.NOTES, "棋戦", "独自の項目")) {
      headers = headers.with(key, oneIn(3) ? among(WORDS) : "");
    }
    return new Kifu(headers, problem, root, List.of());
  }

  private void play(Ply from, Game start, int plies) throws Refusal {
    var branches = new ArrayList<Branch>();
    Ply ply = from;
    Game game = start;
    for (int i = 0; i < plies && !game.moves().isEmpty(); i++) {
      if (oneIn(12)) {
        branches.add(new Branch(ply, game));
      }
      Move move = among(game.moves());
      ply = ply.add(move, null);
      game = game.play(move);
      ply.setComment(comment());
      if (oneIn(2)) {
        ply.setTime(Duration.ofSeconds(random.nextInt(4000)));
      }
    }
    if (!ply.equals(from) && oneIn(2)) {
      ply.setEnding(new Ending(among(ENDINGS)));
    }
    for (Branch branch : branches) {
      play(branch.ply, branch.game, 1 + random.nextInt(6));
    }
  }

  private record Branch(Ply ply, Game game) {}

  private String comment() {
    return oneIn(8) ? among(WORDS) + (oneIn(3) ? "\n" + among(WORDS) : "") : "";
  }
}
