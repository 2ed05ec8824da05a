package banjo.alkkagi.view;

import banjo.alkkagi.art.BoardArt;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/// Which stone the pointer or the arrow keys mean.
final class Pointing {
  /// How far beside a stone a press still takes it, in grid lines: a finger is blunt.
  private static final double LEEWAY = 0.45;

  private Pointing() {}

  static OptionalInt stoneAt(Board board, List<Stone> stones, Point point) {
    OptionalInt nearest = OptionalInt.empty();
    double least = LEEWAY * BoardArt.unit(board);
    for (int i = 0; i < stones.size(); i++) {
      Stone stone = stones.get(i);
      double gap = stone.place().distance(point) - stone.kind().radius();
      if (!stone.out() && gap < least) {
        nearest = OptionalInt.of(i);
        least = gap;
      }
    }
    return nearest;
  }

  /// The next of some stones to the right (1) or the left (-1), side by side and round again.
  static int neighbour(List<Stone> stones, List<Integer> among, OptionalInt from, int step) {
    List<Integer> order =
        among.stream()
            .sorted(
                Comparator.comparing((Integer i) -> stones.get(i).side())
                    .thenComparingDouble(i -> stones.get(i).place().x()))
            .toList();
    int position = order.indexOf(from.orElse(-1));
    return position < 0
        ? among.getFirst()
        : order.get(Math.floorMod(position + step, order.size()));
  }
}
