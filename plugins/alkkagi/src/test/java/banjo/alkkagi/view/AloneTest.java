package banjo.alkkagi.view;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

/// The computer, the coach and practice.
class AloneTest extends AtTheTable {
  @Test
  void theComputersStonesCannotBeDragged() {
    table.click("opponent-normal", "start");
    List<Point> placed = table.stones();
    table.drag(placed.getLast().x(), placed.getLast().y(), 1, 1);
    assertThat(table.stones()).isEqualTo(placed);
  }

  @Test
  void theComputerShowsItsPullAndUndoTakesBackBothFlicks() {
    table.click("opponent-hard");
    table.begin();
    List<Point> start = table.stones();
    table.drag(10, 16, 0, 0.8);
    assertThat(table.settle())
        .flatMap(Scene::shapes)
        .anyMatch(shape -> shape instanceof Shape.Label label && label.text().endsWith("%"));
    assertThat(table.text("flicks")).isEqualTo("2");
    table.click("undo");
    assertThat(table.stones()).isEqualTo(start);
  }

  @Test
  void anUndoWhileTheComputerAimsStopsItsFlick() {
    table.click("opponent-easy");
    table.begin();
    table.drag(10, 16, 0, 0.8);
    table.pass(2);
    table.pass(0.5);
    table.click("undo");
    table.settle();
    assertThat(table.text("flicks")).isEqualTo("0");
  }

  @Test
  void theCoachIsSilentUntilAskedAndItsAdviceOutlastsAnUndo() {
    table.begin(black(10, 12), black(3, 16), white(10, 6));
    table.flick(10, 12, 0, -3);
    assertThat(table.shapes(Shape.Arrow.class)).isEmpty();
    table.click("undo");
    table.menu("coach");
    table.flick(10, 12, 0, -3);
    assertThat(table.text("hint"))
        .isEqualTo("Coach: the blue flick knocks off 1 and loses none. Undo to try it.");
    assertThat(table.lines(Hue.BLUE)).isEmpty();
    table.click("undo");
    assertThat(table.shapes(Shape.Arrow.class)).hasSize(1);
  }

  @Test
  void onlyPracticeDrawsTheWholePath() {
    table.begin();
    table.pull(10, 16, 0, 3);
    assertThat(table.lines(Hue.PURPLE)).isEmpty();
    table.click("to-title", "opponent-practice");
    table.begin();
    table.pull(10, 16, 0, 3);
    assertThat(table.lines(Hue.PURPLE))
        .map(path -> Math.round(path.points().getLast().y()))
        .containsExactly(5L, 0L);
  }
}
