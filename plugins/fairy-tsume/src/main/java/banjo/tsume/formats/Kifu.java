package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import java.util.List;

/// A record of a problem or a game, whatever format it came in.
///
/// @param root the tree of moves, with their comments, variations and endings
/// @param faults each illegal move that the reader met, with its line. What is wrong with the
///   diagram itself, the engine says.
public record Kifu(Headers headers, Problem problem, Ply root, List<Text> faults, Sort sort) {
  /// How much a record says of what is asked.
  public enum Sort {
    /// It has a goal and an attacker.
    PROBLEM,
    /// It has a goal, and an SFEN, which knows only Black and White.
    POSITION,
    /// It states no goal and looks like a game, so nobody has to check.
    GAME
  }

  public Kifu {
    faults = List.copyOf(faults);
  }

  /// The record of a problem.
  public Kifu(Headers headers, Problem problem, Ply root, List<Text> faults) {
    this(headers, problem, root, faults, Sort.PROBLEM);
  }

  /// A problem with these lines of play, the first of them the main one.
  public static Kifu of(Headers headers, Problem problem, List<Solution> lines) {
    Ply root = Ply.root();
    lines.forEach(root::merge);
    return new Kifu(headers, problem, root, List.of());
  }

  public boolean isGame() {
    return sort == Sort.GAME;
  }

  /// What there is to solve. Of a game's position, people ask whether the side to move has an
  /// ordinary tsume; if that side is White, the board gets a [HalfTurn].
  public Problem toSolve(Rulebook rulebook) throws Refusal {
    Problem asked = isGame() ? problem.with(Stipulation.TSUME) : problem;
    Diagram diagram = asked.diagram();
    return sort != Sort.PROBLEM && whiteMates(asked, rulebook)
        ? asked.with(new HalfTurn(diagram.board()).of(diagram))
        : asked;
  }

  /// Whether White's move in an ordinary mate problem makes no sense as a defence.
  static boolean whiteMates(Problem problem, Rulebook rulebook) throws Refusal {
    Stipulation asked = problem.stipulation();
    return problem.diagram().turn() == Side.DEFENDER
        && asked.goal() == Goal.MATE
        && asked.mustCheck()
        && asked.defaultTurn() == Side.ATTACKER
        && problem.diagram().pieces().containsValue(new Piece("K", Owner.ATTACKER))
        && Losses.of(problem, Format.SFEN, rulebook).isEmpty()
        && !Game.lenient(problem, rulebook).inCheck();
  }

  /// The last ply of the main line, which is the root if there are no moves.
  public Ply end() {
    List<Ply> line = root.mainLine();
    return line.isEmpty() ? root : line.getLast();
  }

  public Solution mainLine() {
    return end().path();
  }
}
