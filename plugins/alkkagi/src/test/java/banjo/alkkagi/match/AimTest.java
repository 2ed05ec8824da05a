package banjo.alkkagi.match;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.game;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import banjo.alkkagi.physics.Shot;
import banjo.alkkagi.physics.Timeline;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AimTest {
  private static final Point CENTRE = new Point(10, 10);

  private static Optional<Aim> pulled(double dx, double dy) {
    return Aim.ofPull(Board.GO, 0, CENTRE, CENTRE.plus(dx, dy));
  }

  private static Game flick(double angle, double power, Stone... stones) {
    return game(stones).play(new Aim(0, angle, power).shot(Board.GO));
  }

  @Test
  void theStoneFliesOppositeToThePull() {
    Shot shot = pulled(-1, 2).orElseThrow().shot(Board.GO);
    assertThat(shot.vx()).isPositive().isCloseTo(-shot.vy() / 2, within(1e-12));
  }

  @Test
  void powerGrowsWithThePullUpToACapWithinFifteenPercentOfTheBoard() {
    assertThat(pulled(0, 1).orElseThrow().power())
        .isPositive()
        .isLessThan(pulled(0, 2).orElseThrow().power());
    assertThat(pulled(0, 3).orElseThrow().power()).isEqualTo(1);
    assertThat(pulled(0, 300)).isEqualTo(pulled(0, 3));
  }

  @Test
  void aVeryShortPullIsNoAim() {
    assertThat(pulled(0, 0)).isEmpty();
    assertThat(pulled(0.3, 0.3)).isEmpty();
  }

  @Test
  void greenNudgesANeighbourAndNeverCrossesBetweenTheRows() {
    assertThat(flick(0, 0.2, black(10, 12), white(10, 9)).stones().get(1).place().y())
        .isBetween(5.0, 8.9);
    assertThat(flick(0, Aim.YELLOW, black(10, 16), white(10, 4)).stones().get(1))
        .isEqualTo(white(10, 4));
  }

  @Test
  void yellowKnocksOffAStoneAcrossTheBoard() {
    assertThat(flick(0, Aim.RED - 0.01, black(10, 19), white(10, 1)).stones().get(1).out())
        .isTrue();
  }

  @Test
  void aRedMissFallsOffEvenAlongTheDiagonal() {
    assertThat(flick(Math.PI / 4, Aim.RED, black(0, 20), white(3, 3)).stones().getFirst().out())
        .isTrue();
  }

  @Test
  void theSameShareOfAnyBoardSlidesTheSameShareOfIt() {
    var large = new Board(50, 3);
    Shot shot =
        Aim.ofPull(large, 0, new Point(25, 25), new Point(25, 28)).orElseThrow().shot(large);
    Point far = Timeline.of(large, List.of(black(25, 25)), shot).after().getFirst().place();
    Point near =
        game(black(10, 10))
            .play(pulled(0, 1.2).orElseThrow().shot(Board.GO))
            .stones()
            .getFirst()
            .place();
    assertThat(far.y() / 50).isCloseTo(near.y() / 20, within(1e-12));
  }
}
