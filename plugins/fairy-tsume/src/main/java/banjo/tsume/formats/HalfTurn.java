package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Square;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Verdict;
import java.util.HashMap;
import java.util.List;

/// Turns a board of ordinary pieces round, so that the two sides change places.
public record HalfTurn(Board board) {
  Diagram of(Diagram diagram) {
    var pieces = new HashMap<Square, Piece>();
    diagram
        .pieces()
        .forEach((square, piece) -> {
          Owner other = piece.owner() == Owner.ATTACKER ? Owner.DEFENDER : Owner.ATTACKER;
          pieces.put(of(square), new Piece(piece.kind(), other));
        });
    return new Diagram(
        board,
        pieces,
        diagram.hand(Side.DEFENDER),
        diagram.hand(Side.ATTACKER),
        diagram.turn().opponent());
  }

  /// What a search of the turned board found, in the squares of the user's own diagram.
  public Result of(Result result) {
    Verdict verdict = result.verdict();
    List<Verdict.Flaw> flaws =
        verdict.flaws().stream()
            .map(flaw -> new Verdict.Flaw(flaw.fault(), flaw.text(), of(flaw.line())))
            .toList();
    return new Result(
        result.plies(),
        result.count(),
        result.solutions().stream().map(this::of).toList(),
        result.keys().stream().map(this::of).toList(),
        result.refutation().map(this::of),
        result.complete(),
        new Verdict(verdict.status(), verdict.text(), flaws));
  }

  public Solution of(Solution line) {
    return new Solution(line.moves().stream().map(this::of).toList());
  }

  public Move of(Move move) {
    return switch (move) {
      case Move.Step step -> new Move.Step(of(step.from()), of(step.to()), step.promotes());
      case Move.Drop drop -> new Move.Drop(drop.piece(), of(drop.to()));
      case Move.Secret _ -> throw new IllegalArgumentException("Not an ordinary move");
    };
  }

  private Square of(Square square) {
    return new Square(board.files() + 1 - square.file(), board.ranks() + 1 - square.rank());
  }
}
