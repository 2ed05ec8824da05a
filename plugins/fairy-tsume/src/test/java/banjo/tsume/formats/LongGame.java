package banjo.tsume.formats;

import java.util.List;

/// A legal game of any length, in which the rooks go to and fro.
final class LongGame {
  private static final List<String> ROUND = List.of("2h3h", "8b7b", "3h2h", "7b8b");

  private LongGame() {}

  static String usi(int plies) {
    var text = new StringBuilder("position startpos moves");
    for (int ply = 0; ply < plies; ply++) {
      text.append(' ').append(ROUND.get(ply % ROUND.size()));
    }
    return text.toString();
  }
}
