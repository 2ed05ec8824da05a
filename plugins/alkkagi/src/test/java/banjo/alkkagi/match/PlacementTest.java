package banjo.alkkagi.match;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.alkkagi.MemoryHost;
import banjo.alkkagi.SampleRule;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import banjo.api.text.Refusal;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlacementTest {
  private final Placement rows = Placement.inRows(Rules.NONE, 5, 5);

  private static void assertLawful(Placement placement) {
    List<Stone> stones = placement.stones();
    for (int i = 0; i < stones.size(); i++) {
      Stone stone = stones.get(i);
      double radius = stone.kind().radius();
      double top = stone.side() == Side.BLACK ? 10 : 0;
      assertThat(stone.out()).isFalse();
      assertThat(stone.place().x()).isBetween(radius, 20 - radius);
      assertThat(stone.place().y()).isBetween(top + radius, top + 10 - radius);
      for (Stone other : stones.subList(0, i)) {
        assertThat(stone.place().distance(other.place())).isGreaterThan(2 * radius - 1e-12);
      }
    }
  }

  @Test
  void eachSideStartsInOneRowInItsHalf() {
    assertThat(rows.stones())
        .allMatch(stone -> stone.place().y() == (stone.side() == Side.BLACK ? 16 : 4));
  }

  @Test
  void aDragStopsAtTheMidlineAndTheEdge() {
    assertThat(rows.moved(0, new Point(-9, 2)).stones().getFirst().place())
        .isEqualTo(new Point(0.5, 10.5));
    assertThat(rows.moved(5, new Point(99, 99)).stones().get(5).place())
        .isEqualTo(new Point(19.5, 9.5));
  }

  @Test
  void noDragPutsAStoneOntoAnother() {
    var random = new Random(1);
    Placement placement = Placement.inRows(Rules.NONE, 10, 10);
    for (int drag = 0; drag < 300; drag++) {
      Point taken = placement.stones().get(random.nextInt(20)).place();
      placement = placement.moved(random.nextInt(20), taken.plus(random.nextInt(3) * 0.4 - 0.4, 0));
      assertLawful(placement);
    }
  }

  @ParameterizedTest
  @EnumSource(Formation.class)
  void aFormationFitsAnyNumberOfStonesUpToTheLargest(Formation formation) throws Refusal {
    Rules largest = new Rulebook(new MemoryHost(new SampleRule("heavy"))).combine(List.of("heavy"));
    for (Rules rules : List.of(Rules.NONE, largest)) {
      for (int count = 3; count <= Rules.MOST_STONES; count++) {
        assertLawful(
            Placement.inRows(rules, count, count)
                .arranged(Side.BLACK, formation.places(count))
                .arranged(Side.WHITE, formation.places(count)));
      }
    }
  }

  @Test
  void aFormationTakenFromOneSideTurnsRoundForTheOther() {
    List<Point> own = rows.moved(0, new Point(3, 12)).formation(Side.BLACK);
    assertThat(rows.arranged(Side.WHITE, own).stones().get(5).place()).isEqualTo(new Point(17, 8));
  }
}
