package banjo.tsume.formats;

import banjo.api.text.Text;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import java.util.List;

/// A record of a problem or a game, whatever format it came in.
///
/// @param root the tree of moves, with their comments, variations and endings
/// @param faults each illegal move that the reader met, with its line. What is wrong with the
///   diagram itself, the engine says.
/// @param isGame whether it states no goal and looks like a game, so that nobody has to check
public record Kifu(Headers headers, Problem problem, Ply root, List<Text> faults, boolean isGame) {
  public Kifu {
    faults = List.copyOf(faults);
  }

  /// The record of a problem.
  public Kifu(Headers headers, Problem problem, Ply root, List<Text> faults) {
    this(headers, problem, root, faults, false);
  }

  /// A problem with these lines of play, the first of them the main one.
  public static Kifu of(Headers headers, Problem problem, List<Solution> lines) {
    Ply root = Ply.root();
    lines.forEach(root::merge);
    return new Kifu(headers, problem, root, List.of());
  }

  /// What there is to solve. Of a game's position, people ask whether it has an ordinary tsume.
  public Problem toSolve() {
    return isGame ? problem.with(Stipulation.TSUME) : problem;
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
