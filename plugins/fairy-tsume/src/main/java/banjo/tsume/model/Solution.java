package banjo.tsume.model;

import java.util.List;
import java.util.stream.Collectors;

/// A line of play that reaches the goal.
///
/// @param retracted the moves taken back first, latest first
public record Solution(List<Retraction> retracted, List<Move> moves) {
  public Solution {
    retracted = List.copyOf(retracted);
    moves = List.copyOf(moves);
  }

  public Solution(List<Move> moves) {
    this(List.of(), moves);
  }

  /// The line for machines: `2a1a 3c2bx+P | G*2b`.
  @Override
  public String toString() {
    return retracted.isEmpty() ? spelled(moves) : spelled(retracted) + " | " + spelled(moves);
  }

  private static String spelled(List<?> moves) {
    return moves.stream().map(Object::toString).collect(Collectors.joining(" "));
  }
}
