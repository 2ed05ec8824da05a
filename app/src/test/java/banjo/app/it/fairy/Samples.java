package banjo.app.it.fairy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Files for the viewer to open.
public final class Samples {
  /// A helpmate in one beside four masked pieces.
  public static final String MANY_WORLDS =
      """
      goal: helpmate
      plies: 1
      attacker: 2c:S 9i:masked 8i:masked 7i:masked 6i:masked
      attacker-hand: G
      defender: 1a:K
      solution: G*1b
      """;

  private static final List<String> ROUND = List.of("３八飛(28)", "７二飛(82)", "２八飛(38)", "８二飛(72)");

  private Samples() {}

  /// A KIF game in which the rooks go to and fro.
  public static String shuffle(int moves) {
    return IntStream.range(0, moves)
        .mapToObj(i -> "%4d %s\n".formatted(i + 1, ROUND.get(i % ROUND.size())))
        .collect(Collectors.joining("", "手合割：平手\n手数----指手---------消費時間--\n", ""));
  }
}
