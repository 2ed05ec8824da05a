package banjo.alkkagi.view;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.white;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.variant.Input;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// One turn, from the pull to the last stone at rest.
class FlickingTest extends AtTheTable {
  @BeforeEach
  void begin() {
    table.begin();
  }

  private void assertToMove(String side, double row) {
    assertThat(table.rings(Hue.ACCENT)).isNotEmpty().allMatch(ring -> ring.centre().y() == row);
    assertThat(
            Stream.of("black", "white")
                .filter(each ->
                    "ACTIVE_CARD"
                        .equals(
                            table
                                .find(JComponent.class, each + "-card")
                                .getClientProperty("FlatLaf.styleClass"))))
        .containsExactly(side);
  }

  private static boolean shows(List<Scene> frames, Class<? extends Shape> kind) {
    return frames.stream().flatMap(frame -> frame.shapes().stream()).anyMatch(kind::isInstance);
  }

  private static boolean shakes(List<Scene> frames) {
    return frames.stream().anyMatch(frame -> !frame.shake().equals(Point.ORIGIN));
  }

  @Test
  void blackStartsAndTheTurnPassesWhenEveryStoneRests() {
    assertToMove("black", 16);
    table.drag(10, 16, 0, 3);
    table.pass(0.2);
    assertThat(table.rings(Hue.ACCENT)).isEmpty();
    assertThat(table.text("white-left")).isEqualTo("5/5");
    table.settle();
    assertToMove("white", 4);
    assertThat(Stream.of("black-left", "flicks", "white-left").map(table::text))
        .containsExactly("5/5", "1", "4/5");
  }

  @Test
  void aRedBandRunsToThePointerAndTheSightNeverGivesTheDistance() {
    table.pull(10, 16, 0, 1);
    assertThat(table.lines(Hue.RED).getFirst().points()).contains(new Point(10, 17));
    List<Shape.Particle> sight = sight();
    assertThat(sight)
        .hasSizeGreaterThan(3)
        .allMatch(dot -> dot.centre().x() == 10 && dot.centre().y() > 12);
    table.pull(10, 16, 0, 9);
    assertThat(sight()).isEqualTo(sight);
  }

  private List<Shape.Particle> sight() {
    return table.shapes(Shape.Particle.class).stream()
        .filter(dot -> dot.ink().hue() == Hue.WHITE && dot.centre().y() < 16)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"1.01, GREEN, 20", "1.91, YELLOW, 60", "9, RED, 100"})
  void theGaugeFillsGreenYellowRedAndGivesAFigureToo(double pull, Hue hue, int percent) {
    table.pull(10, 16, 0, pull);
    assertThat(table.rings(hue).getFirst().sweep()).isCloseTo(3.6 * percent, within(3.0));
    assertThat(table.shapes(Shape.Label.class).getFirst().text()).isEqualTo(percent + "%");
  }

  @ParameterizedTest
  @CsvSource({"10, 0", "10, 0.4", "10.8, 0"})
  void aClickOrAVeryShortPullKeepsTheTurn(double x, double pull) {
    table.flick(x, 16, 0, pull);
    assertThat(table.text("flicks")).isEqualTo("0");
    assertToMove("black", 16);
  }

  @Test
  void aPullFarOutsideTheWindowIsStillAiming() {
    table.pull(10, 16, 0, 500);
    assertThat(table.pass(5)).isFalse();
    assertThat(table.text("flicks")).isEqualTo("0");
    assertThat(table.rings(Hue.RED)).hasSize(1);
  }

  @Test
  void escapeOrLosingTheFocusCancelsAPull() {
    for (Input cancel : List.of(new Input.Key(VK_ESCAPE, false), new Input.Cancel())) {
      table.pull(10, 16, 0, 3);
      table.session.input(cancel);
      table.session.input(new Input.Release(new Point(10, 19)));
      assertThat(table.text("flicks")).isEqualTo("0");
    }
  }

  @Test
  void anOpposingStoneAndAMovingBoardRefuseAPull() {
    table.drag(10, 4, 0, -3);
    table.drag(10, 16, 0, 3);
    table.pass(0.1);
    table.drag(7, 16, 0, 3);
    table.stage.locale = Locale.JAPANESE;
    table.drag(7, 4, 0, -3);
    assertThat(table.enabled("undo")).isFalse();
    table.settle();
    table.drag(7, 16, 0, 3);
    assertThat(table.text("flicks")).isEqualTo("1");
    assertThat(table.stage.said)
        .containsExactly(
            "You can only flick your own stones",
            "Wait until the stones stop",
            "石が止まるまで少し待って",
            "自分の石だけはじけます");
  }

  @Test
  void aHardHitThrowsSparksAndShakesTheViewAndASoftOneOnlySparks() {
    table.drag(10, 16, 0, 3);
    List<Scene> hard = table.settle();
    table.drag(7, 4, 1.2, 0);
    List<Scene> soft = table.settle();
    assertThat(List.of(shows(hard, Shape.Particle.class), shakes(hard)))
        .containsExactly(true, true);
    assertThat(List.of(shows(soft, Shape.Particle.class), shakes(soft)))
        .containsExactly(true, false);
  }

  @Test
  void reducedMotionHasNoSparksOrShakeButTheStoneIsStillSeenToFall() {
    table.stage.calm = true;
    table.drag(10, 16, 0, 3);
    List<Scene> frames = table.settle();
    assertThat(List.of(shows(frames, Shape.Particle.class), shakes(frames))).containsOnly(false);
    assertThat(frames)
        .flatMap(Scene::shapes)
        .anyMatch(shape ->
            shape instanceof Shape.Disc disc && disc.centre().y() < 0 && disc.opacity() < 0.5);
  }

  @Test
  void theFrameRateChangesNothing() {
    table.flick(10, 16, 0.1, 2);
    List<Point> smooth = table.stones();
    table.click("undo");
    table.drag(10, 16, 0.1, 2);
    table.pass(30);
    assertThat(table.stones()).isEqualTo(smooth);
  }

  @Test
  void theKeysAloneChooseAimAndFlick() {
    table.keys(VK_RIGHT, VK_RIGHT, VK_SPACE, VK_LEFT, VK_RIGHT, VK_UP, VK_UP, VK_UP, VK_SPACE);
    table.settle();
    assertThat(table.text("white-left")).isEqualTo("4/5");
    assertThat(table.stones()).doesNotContain(new Point(13, 16), new Point(13, 4));
  }

  @Test
  void slowMotionShowsTheLastFlickAgainAndChangesNothing() {
    table.drag(10, 16, 0, 3);
    int frames = table.settle().size();
    Scene after = table.session.scene();
    table.click("slow");
    assertThat(table.stones()).contains(new Point(10, 16), new Point(10, 4));
    assertThat(table.settle()).hasSizeGreaterThan(3 * frames);
    assertThat(table.session.scene()).isEqualTo(after);
  }

  @Test
  void twoKnockOffsWithOneFlickAreCheered() {
    table.begin(black(10, 8), white(9.5, 3), white(10.5, 3), white(3, 9));
    table.drag(10, 8, 0, 3);
    assertThat(table.settle())
        .flatMap(Scene::shapes)
        .anyMatch(shape -> shape instanceof Shape.Label label && label.text().equals("Double!"));
    assertThat(table.shapes(Shape.Label.class)).isEmpty();
  }
}
