package banjo.alkkagi.physics;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import java.util.List;
import org.junit.jupiter.api.Test;

class Dyn4jTableTest {
  /// The benchmark compares like with like. Chains of collisions magnify dyn4j's step error, so not
  /// every shot agrees.
  @Test
  void dyn4jKnocksOffTheSameStonesInMostOfTheBenchmarksShots() {
    var table = new Dyn4jTable(Board.GO, 20, 240);
    List<ShotBenchmark.Opening> openings = ShotBenchmark.openings();
    long alike =
        openings.stream()
            .filter(opening ->
                out(table.play(opening.stones(), opening.shot()))
                    .equals(out(Timeline.of(Board.GO, opening.stones(), opening.shot()).after())))
            .count();
    assertThat(alike).isGreaterThan(openings.size() * 95L / 100);
  }

  private static List<Boolean> out(List<Stone> stones) {
    return stones.stream().map(Stone::out).toList();
  }
}
