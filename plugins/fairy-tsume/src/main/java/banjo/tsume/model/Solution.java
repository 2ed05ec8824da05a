package banjo.tsume.model;

import java.util.IdentityHashMap;
import java.util.List;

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
    // A line of tens of thousands of plies has few different moves, each of them one object.
    var words = new IdentityHashMap<Object, String>();
    var line = new StringBuilder();
    for (Object move : moves) {
      line.append(line.isEmpty() ? "" : " ").append(words.computeIfAbsent(move, Object::toString));
    }
    return line.toString();
  }
}
