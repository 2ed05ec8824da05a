package banjo.alkkagi.physics;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.sized;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import banjo.alkkagi.match.Aim;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
  private static final Board BOARD = new Board(20, 12);

  private static Timeline flick(double vx, double vy, Stone... stones) {
    return Timeline.of(BOARD, List.of(stones), new Shot(0, vx, vy));
  }

  @Test
  void aStoneLosesSpeedAtAConstantRate() {
    Timeline slide = flick(0, -12, black(10, 15));
    assertThat(slide.duration()).isEqualTo(1);
    assertThat(slide.at(0.5).getFirst().place()).isEqualTo(new Point(10, 10.5));
    assertThat(slide.after().getFirst().place()).isEqualTo(new Point(10, 9));
  }

  @Test
  void aFullHitLeavesTheFlickedStoneStanding() {
    List<Stone> after = flick(0, -20, black(10, 15), white(10, 5)).after();
    assertThat(after.get(0).place().distance(new Point(10, 6))).isLessThan(1e-12);
    assertThat(after.get(1).out()).isTrue();
  }

  @Test
  void aHitThirtyDegreesOffCentreSplitsTheSpeedAtRightAngles() {
    double cos = Math.sqrt(3) / 2;
    List<Leg> legs = flick(0, -10, black(10, 10), white(10.5, 10 - cos)).legs();
    Leg flicked = legs.get(1);
    Leg struck = legs.get(2);
    assertThat(struck.speed()).isCloseTo(10 * cos, within(1e-9));
    assertThat(flicked.speed()).isCloseTo(5, within(1e-9));
    assertThat(flicked.ux() * struck.ux() + flicked.uy() * struck.uy()).isCloseTo(0, within(1e-12));
  }

  @Test
  void aHeavyStoneKeepsGoingAndALightOneBouncesBack() {
    List<Leg> heavy = flick(0, -10, sized(black(10, 10), 0.5, 3), white(10, 9)).legs();
    assertThat(heavy.get(1).uy() * heavy.get(1).speed()).isCloseTo(-5, within(1e-12));
    assertThat(heavy.get(2).uy() * heavy.get(2).speed()).isCloseTo(-15, within(1e-12));
    List<Leg> light = flick(0, -10, black(10, 10), sized(white(10, 9), 0.5, 3)).legs();
    assertThat(light.get(1).uy() * light.get(1).speed()).isCloseTo(5, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"1.999, true", "2.001, false"})
  void atFullPowerAGrazeTouchesAndANearMissDoesNot(double radii, boolean touches) {
    List<Stone> stones = List.of(black(10, 19), white(10 + radii / 2, 5));
    Timeline timeline = Timeline.of(Board.GO, stones, new Aim(0, 0, 1).shot(Board.GO));
    assertThat(timeline.events().getFirst() instanceof Event.Contact).isEqualTo(touches);
    assertThat(timeline.after().get(1).equals(stones.get(1))).isNotEqualTo(touches);
  }

  @Test
  void aShotExactlyBetweenTwoTouchingStonesMovesBoth() {
    Timeline timeline = flick(0, -14, black(10, 15), white(9.5, 10), white(10.5, 10));
    assertThat(timeline.after().get(1).place().x()).isLessThan(9.4);
    assertThat(timeline.after().get(2).place().x()).isGreaterThan(10.6);
    Soundness.check(BOARD, timeline);
  }

  @Test
  void aRowHitEndOnSendsOutOnlyItsLastStone() {
    Stone[] row = {black(3, 10), white(6, 10), white(7, 10), white(8, 10), white(9, 10)};
    Timeline timeline = flick(12, 0, row);
    assertThat(timeline.after().stream().mapToDouble(stone -> stone.place().x()).toArray())
        .containsExactly(new double[] {5, 6, 7, 8, 13}, within(1e-9));
    Soundness.check(BOARD, timeline);
  }

  @Test
  void aStoneFlickedAwayFromOneThatItTouchesLeavesItAlone() {
    assertThat(flick(0, 5, black(10, 10), white(10, 9)).events()).isEmpty();
    assertThat(flick(5, 0, black(10, 10), white(10, 9)).events()).isEmpty();
  }

  @Test
  void aStoneIsOutWhenItsCentreCrossesTheEdgeAndNotWhenItOverhangs() {
    assertThat(flick(0, -12, black(10, 6.001)).after().getFirst().out()).isFalse();
    assertThat(flick(0, -12, black(10, 5.999)).after().getFirst().out()).isTrue();
  }

  @Test
  void aStoneThatIsOutCollidesWithNothing() {
    // The line of the flick leaves the board at x = 11, and would reach the white stone after that.
    Timeline timeline = flick(20, -2, black(10, 0.1), white(12.5, 0.1));
    assertThat(timeline.events()).singleElement().isInstanceOf(Event.Fall.class);
    Stone fallen = timeline.after().getFirst();
    assertThat(flick(-4, 0, white(12.5, 0.1), fallen).events()).isEmpty();
  }
}
