package banjo.tsume.solver;

import banjo.api.fairy.Rebirth;
import banjo.tsume.game.Game;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Tells when two lines are one idea: mirror images, or alike but for a free choice.
final class Likeness {
  private final int files;
  private final boolean symmetric;

  Likeness(Game game) {
    Diagram diagram = game.diagram();
    files = diagram.board().files();
    symmetric =
        !diagram.board().endless()
            && game.worlds().rules().all(Rebirth.class).stream().noneMatch(Rebirth::usesHomes)
            && isSymmetric(diagram.stones())
            && isSymmetric(diagram.noDrop())
            && diagram.pieces().entrySet().stream()
                .allMatch(at -> at.getValue().equals(diagram.pieces().get(mirror(at.getKey()))));
  }

  private boolean isSymmetric(Set<Square> squares) {
    return squares.stream().map(this::mirror).allMatch(squares::contains);
  }

  /// Whether the diagram is left-right symmetric, and one line is the other's mirror image.
  boolean areMirrored(Solution one, Solution other) {
    return symmetric && mirror(one).equals(other);
  }

  /// Whether the lines differ only in promotions and in how far a piece goes or is dropped.
  boolean areOneIdea(Solution one, Solution other) {
    return differInChoices(one, other) || (symmetric && differInChoices(mirror(one), other));
  }

  private static boolean differInChoices(Solution one, Solution other) {
    List<Move> moves = all(one);
    List<Move> others = all(other);
    Map<Square, Square> shifted = new HashMap<>();
    boolean alike = moves.size() == others.size();
    for (int i = 0; alike && i < moves.size(); i++) {
      if (!shifted.isEmpty() || !moves.get(i).equals(others.get(i))) {
        alike = areAlike(moves.get(i), others.get(i), shifted);
        shifted.entrySet().removeIf(piece -> piece.getKey().equals(piece.getValue()));
      }
    }
    return alike;
  }

  private static List<Move> all(Solution line) {
    return line.retracted().isEmpty()
        ? line.moves()
        : Stream.concat(line.retracted().stream().map(Retraction::move), line.moves().stream())
            .toList();
  }

  /// @param shifted for each piece that stands elsewhere in the other line, where it does
  private static boolean areAlike(Move move, Move other, Map<Square, Square> shifted) {
    if (move instanceof Move.Drop drop && other instanceof Move.Drop otherDrop) {
      int files = Math.abs(drop.to().file() - otherDrop.to().file());
      int ranks = Math.abs(drop.to().rank() - otherDrop.to().rank());
      boolean onOneLine =
          switch (drop.piece().kind()) {
            case "L" -> files == 0;
            case "R" -> files == 0 || ranks == 0;
            case "B" -> files == ranks;
            case "G", "S", "N", "P" -> files + ranks == 0;
            default -> files == 0 || ranks == 0 || files == ranks;
          };
      shifted.put(drop.to(), otherDrop.to());
      return onOneLine && drop.piece().equals(otherDrop.piece());
    }
    if (move instanceof Move.Step step && other instanceof Move.Step otherStep) {
      Square from = Objects.requireNonNullElse(shifted.remove(step.from()), step.from());
      Square to = shifted.getOrDefault(step.to(), step.to());
      shifted.put(step.to(), otherStep.to());
      return from.equals(otherStep.from())
          && (to.equals(otherStep.to()) || goOneWay(step, otherStep));
    }
    return move.equals(other);
  }

  private static boolean goOneWay(Move.Step one, Move.Step other) {
    int files = one.to().file() - one.from().file();
    int ranks = one.to().rank() - one.from().rank();
    int otherFiles = other.to().file() - other.from().file();
    int otherRanks = other.to().rank() - other.from().rank();
    return one.from().equals(other.from())
        && files * otherRanks == ranks * otherFiles
        && files * otherFiles + ranks * otherRanks > 0;
  }

  private Solution mirror(Solution line) {
    return new Solution(
        line.retracted().stream().map(r -> new Retraction(mirror(r.move()), r.restored())).toList(),
        line.moves().stream().map(this::mirror).toList());
  }

  private Move mirror(Move move) {
    return switch (move) {
      case Move.Step(var from, var to, var promotes, var reborn) ->
          new Move.Step(mirror(from), mirror(to), promotes, mirrorIfAny(reborn));
      case Move.Drop(var piece, var to) -> new Move.Drop(piece, mirror(to));
      case Move.Secret(var capture, var reborn) ->
          new Move.Secret(mirrorIfAny(capture), mirrorIfAny(reborn));
    };
  }

  private @Nullable Square mirrorIfAny(@Nullable Square square) {
    return square == null ? null : mirror(square);
  }

  private Square mirror(Square square) {
    return new Square(files + 1 - square.file(), square.rank());
  }
}
