package banjo.alkkagi.view;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.white;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.swing.JSlider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Undo, resigning, leaving, and the result screen.
class EndingTest extends AtTheTable {
  private void winInThreeFlicks() {
    table.begin(black(10, 16), black(4, 16), white(10, 4), white(4, 4));
    table.flick(10, 16, 0, 3);
    table.flick(4, 4, 0, -3);
    table.flick(10, 5, 3 * 6 / Math.hypot(6, 10), -3 * 10 / Math.hypot(6, 10));
  }

  @Test
  void undoGoesBackAnyNumberOfTimes() {
    table.begin();
    Scene start = table.session.scene();
    table.flick(10, 16, 0, 3);
    Scene first = table.session.scene();
    table.flick(7, 4, 0, -3);
    table.click("undo");
    assertThat(table.session.scene()).isEqualTo(first);
    table.click("undo");
    assertThat(table.session.scene()).isEqualTo(start);
    assertThat(table.enabled("undo")).isFalse();
  }

  @Test
  void theResultNamesTheWinnerAndTheReasonAndUndoTakesTheWinBack() {
    winInThreeFlicks();
    assertThat(table.shows("trophy")).isTrue();
    assertThat(Stream.of("winner", "reason", "tally").map(table::text))
        .containsExactly("Black wins", "Black knocked off every white stone", "Black 1 – 0 White");
    table.click("undo");
    assertThat(table.text("flicks")).isEqualTo("2");
    table.click("resign", "resign");
    assertThat(table.text("tally")).isEqualTo("Black 0 – 1 White");
  }

  @Test
  void theDecidingFallRunsSlowly() {
    table.begin(black(10, 16), white(10, 4), white(3, 3));
    table.drag(10, 16, 0, 3);
    table.pass(0.6);
    assertThat(table.text("white-left")).isEqualTo("1/2");
    table.begin(black(10, 16), white(10, 4));
    table.drag(10, 16, 0, 3);
    table.pass(0.6);
    assertThat(table.text("white-left")).isEqualTo("1/1");
    table.settle();
    assertThat(table.text("winner")).isEqualTo("Black wins");
  }

  @Test
  void resigningTakesASecondPressWithinTwoAndAHalfSeconds() {
    table.begin();
    table.click("resign");
    assertThat(table.text("resign")).isEqualTo("Really resign?");
    table.stage.advance(2.6);
    assertThat(table.text("resign")).isEqualTo("Resign");
    table.click("resign");
    table.stage.advance(2.4);
    table.click("resign");
    assertThat(table.text("reason")).isEqualTo("Black resigned");
  }

  @ParameterizedTest
  @CsvSource({"new-game, ready", "to-title, start"})
  void leavingAGameAsksFirst(String way, String arrival) {
    table.begin();
    table.flick(10, 16, 0, 3);
    table.stage.answer = OptionalInt.empty();
    table.click(way);
    assertThat(table.text("flicks")).isEqualTo("1");
    table.stage.answer = OptionalInt.of(0);
    table.click(way);
    assertThat(table.shows(arrival)).isTrue();
    assertThat(table.stage.said).hasSize(2);
  }

  @Test
  void aRematchKeepsTheStonesAndTheTallyWhichARestartForgets() {
    table.click("stones-7");
    table.begin();
    table.click("resign", "resign", "rematch");
    assertThat(table.stones()).hasSize(14);
    table.click("ready", "resign", "resign", "to-title", "start", "to-title");
    assertThat(table.stage.said).isEmpty();
    table.begin();
    table.click("resign", "resign");
    assertThat(table.text("tally")).isEqualTo("Black 0 – 3 White");
    table.restart();
    table.begin();
    table.click("resign", "resign");
    assertThat(table.text("tally")).isEqualTo("Black 0 – 1 White");
  }

  @Test
  void shareCopiesTheResultAndOffersThePicture() {
    winInThreeFlicks();
    table.click("share");
    assertThat(table.stage.clipboard.getFirst()).asString().contains("Black wins", "Flicks: 3");
    assertThat(((Scene) table.stage.clipboard.getLast()).shapes())
        .isEqualTo(table.session.scene().shapes());
    table.stage.answer = OptionalInt.of(1);
    table.click("share");
    table.pass(0);
    assertThat(table.stage.pictures).containsKey(folder.resolve("alkkagi.png"));
  }

  @Test
  void theWholeGameCanBeSteppedScrubbedAndWatched() {
    winInThreeFlicks();
    List<Point> end = table.stones();
    table.click("back", "back", "back");
    assertThat(table.stones()).hasSize(4);
    table.click("forward");
    table.settle();
    assertThat(table.text("position")).isEqualTo("1 / 3");
    table.find(JSlider.class, "scrubber").setValue(20);
    assertThat(table.stones().getFirst().y()).isStrictlyBetween(5.0, 16.0);
    table.click("watch");
    table.settle();
    assertThat(table.stones()).isEqualTo(end);
  }

  @Test
  void aSavedRecordOpensToTheSameResultWithoutCountingAgain() {
    winInThreeFlicks();
    List<Point> end = table.stones();
    table.click("save");
    table.pass(0);
    table.restart();
    table.session.open(List.of(folder.resolve("game.alkkagi")));
    table.pass(0);
    assertThat(table.stones()).isEqualTo(end);
    assertThat(table.text("tally")).isEqualTo("Black 0 – 0 White");
  }

  @Test
  void aBadRecordLeavesTheGameAsItWas() {
    table.begin();
    table.session.paste("{\"format\": 1}");
    table.pass(0);
    assertThat(table.stage.said).singleElement().asString().contains("\"size\" is missing");
    assertThat(table.enabled("resign")).isTrue();
  }

  @Test
  void whiteStartsTheSecondGameOfASeries() {
    table.click("more", "series-3");
    table.begin();
    table.click("resign", "resign", "next-game", "ready");
    assertThat(table.text("hint")).startsWith("White to flick");
    table.flick(10, 4, 0, -3);
    table.click("resign", "resign");
    assertThat(table.text("winner")).isEqualTo("White wins the series");
    assertThat(table.text("series")).isEqualTo("Black 0 – 2 White");
  }
}
