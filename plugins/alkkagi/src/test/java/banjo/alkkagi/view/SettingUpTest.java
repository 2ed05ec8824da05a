package banjo.alkkagi.view;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.alkkagi.match.Aim;
import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// The title screen and placement.
class SettingUpTest extends AtTheTable {
  @ParameterizedTest
  @ValueSource(ints = {3, 7, 10})
  void theNumberOfStonesIsFiveUntilAnotherIsChosenAndSurvivesARestart(int count) {
    assertThat(table.stones()).hasSize(10);
    table.click("stones-" + count);
    table.restart();
    assertThat(table.find(AbstractButton.class, "stones-" + count).isSelected()).isTrue();
    table.click("start");
    assertThat(table.stones()).hasSize(2 * count);
  }

  @Test
  void theTitleGivesFourRulesAndCopiesAnInvitation() {
    assertThat(IntStream.rangeClosed(1, 5).filter(line -> table.shows("rule-" + line))).hasSize(4);
    table.click("invite");
    assertThat(table.stage.clipboard).singleElement().asString().contains("Play Alkkagi");
  }

  @Test
  void theBoardIsWoodWithNineteenLinesAndNineStars() {
    table.click("start");
    assertThat(table.session.scene().backdrop())
        .satisfiesExactly(
            wood -> assertThat(wood).isEqualTo(new Shape.Wood(new Area(0, 0, 20, 20))),
            shape -> {
              var grid = (Shape.Grid) shape;
              assertThat(List.of(grid.columns() + 1, grid.rows() + 1, grid.stars().size()))
                  .containsExactly(19, 19, 9);
            });
  }

  @ParameterizedTest
  @CsvSource({"1024, 560, 72", "1920, 900, 72", "3840, 2000, 72", "700, 1500, 72", "1920, 1080, 0"})
  void thereIsRoomForAFullPullBehindEveryEdge(double width, double height, double panel) {
    double margin = Room.margin(width, height, panel);
    double board = Math.min(width / (1 + 2 * Aim.FULL_PULL), height / (1 + 2 * margin));
    assertThat((height - board) / 2 + panel).isGreaterThanOrEqualTo(Aim.FULL_PULL * board - 1e-9);
    assertThat(margin).isLessThanOrEqualTo(0.15);
  }

  @Test
  void aDashedLimeLineSplitsTheBoardUntilPlayStarts() {
    table.click("start");
    assertThat(table.lines(Hue.ACCENT))
        .hasSizeGreaterThan(10)
        .flatMap(Shape.Path::points)
        .allMatch(point -> point.y() == 10);
    table.click("ready");
    assertThat(table.lines(Hue.ACCENT)).isEmpty();
  }

  @Test
  void eitherPlayerDragsAndNothingIsFlickedOrUndone() {
    table.click("start");
    table.drag(10, 16, 0, 3);
    table.drag(10, 4, 1, 30);
    assertThat(table.pass(0.1)).isFalse();
    assertThat(table.stones()).contains(new Point(10, 19), new Point(11, 9.5));
    table.click("ready");
    assertThat(table.stones()).contains(new Point(10, 19), new Point(11, 9.5));
    assertThat(table.enabled("undo")).isFalse();
  }

  @Test
  void theBarExplainsPlacementAndHoldsTheReadyButton() {
    table.click("start");
    assertThat(table.text("hint")).contains("Drag your stones");
    assertThat(table.text("ready")).isEqualTo("Ready, start!");
    table.stage.locale = Locale.JAPANESE;
    table.stage.rebuild();
    assertThat(table.text("ready")).isEqualTo("配置完了、開始！");
  }

  @Test
  void theKeysPlaceAStoneAndStartTheGame() {
    table.keys(VK_ENTER, VK_SPACE, VK_UP, VK_UP, VK_LEFT, VK_SPACE, VK_ENTER);
    assertThat(table.stones()).contains(new Point(9, 14));
    assertThat(table.shows("resign")).isTrue();
  }

  @Test
  void namesAndAHandicapReachTheCards() {
    table.click("more");
    table.find(JTextField.class, "black-player").setText("<html>Ann");
    table.find(JComboBox.class, "handicap").setSelectedIndex(2);
    table.begin();
    assertThat(table.text("black-name")).isEqualTo("<html>Ann");
    assertThat(table.text("black-left")).isEqualTo("7/7");
    assertThat(table.text("white-left")).isEqualTo("5/5");
  }

  @Test
  void savedFormationsAreKeptForEachNumberOfStones() {
    List<Point> places = List.of(new Point(0.1, 0.6), new Point(0.5, 0.75), new Point(0.975, 0.9));
    new SavedFormations(table.stage, 3).add(places);
    assertThat(new SavedFormations(table.stage, 3).all()).containsExactly(places);
    assertThat(new SavedFormations(table.stage, 5).all()).isEmpty();
    new SavedFormations(table.stage, 3).remove(0);
    assertThat(new SavedFormations(table.stage, 3).all()).isEmpty();
  }
}
