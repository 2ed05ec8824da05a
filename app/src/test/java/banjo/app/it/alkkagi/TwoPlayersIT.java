package banjo.app.it.alkkagi;

import static banjo.api.scene.Shape.Disc.Material.SHELL;
import static banjo.api.scene.Shape.Disc.Material.SLATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.board.BoardPanel;
import banjo.app.it.App;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwoPlayersIT {
  @TempDir Path home;

  @Test
  void aGameIsPlayedWithTheMouseFromTitleToRematchAndWatchedAgain() {
    try (var app = App.start(home)) {
      var player = new Player(app);
      app.enter("alkkagi");
      app.click("stones-3");
      app.click("start");
      app.awaitText("Drag your stones");
      app.awaitRest();
      app.drag(new Point(7, 16), new Point(7, 5));
      app.await("the stone at the midline", () -> player.stones(SLATE).getFirst().y() == 10.5);
      player.ready();

      app.click(new Point(7, 4));
      app.awaitText("You can only flick your own stones");
      player.flick(player.stones(SLATE).getFirst(), -1);
      player.awaitLabel("white-left", "2/3");
      player.flick(new Point(13, 4), -1);
      player.flick(new Point(10, 16), -1);
      app.awaitText("Black knocked off every white stone");
      player.awaitLabel("tally", "Black 1 – 0 White");

      app.key(KeyEvent.VK_HOME);
      player.awaitLabel("position", "0 / 3");
      app.awaitRest();
      assertThat(player.stones(SHELL)).hasSize(3);
      app.click("forward");
      player.awaitLabel("position", "1 / 3");
      app.awaitRest();
      assertThat(player.stones(SHELL)).hasSize(2);
      app.window().slider("scrubber").slideToMaximum();
      player.awaitLabel("position", "3 / 3");

      app.click("rematch");
      app.awaitText("Drag your stones");
      app.awaitRest();
      assertThat(player.stones(SHELL))
          .containsExactly(new Point(7, 4), new Point(10, 4), new Point(13, 4));
    }
  }

  @Test
  void anUnfinishedGameAndAFormationSurviveARestart() {
    List<Point> left;
    try (var app = App.start(home)) {
      var player = new Player(app);
      app.enter("alkkagi");
      app.click("start");
      app.click("black-formation");
      app.click("formation.WEDGE");
      app.click("black-formation");
      app.click("formation.save");
      player.ready();
      player.flick(new Point(10, 13), -1);
      left = player.stones(SLATE);
    }
    try (var app = App.start(home)) {
      var player = new Player(app);
      app.enter("alkkagi");
      app.click("resume");
      app.awaitText("White to flick");
      app.awaitRest();
      assertThat(player.stones(SLATE)).isEqualTo(left);

      app.click("new-game");
      app.click("answer-0");
      app.click("white-formation");
      app.click("formation.own.1");
      app.await("White's wedge", () -> player.stones(SHELL).contains(new Point(10, 7)));
    }
  }

  @ParameterizedTest(name = "on the projector: {0}")
  @ValueSource(booleans = {false, true})
  void aStoneOnAnyEdgeTakesAFullPullInsideTheWindow(boolean projector) throws IOException {
    assumeFalse(projector && Boolean.getBoolean("cacio"), "Dragging there needs a real display");
    Path record =
        Files.writeString(
            home.resolve("edges.alkkagi"),
            """
            {"format": 1, "size": 20, "radius": 0.5, "friction": 16, "shots": [], "stones": [
             {"side": "black", "x": 10, "y": 0}, {"side": "black", "x": 10, "y": 20},
             {"side": "black", "x": 0, "y": 10}, {"side": "black", "x": 20, "y": 10},
             {"side": "white", "x": 10, "y": 10}]}
            """);
    try (var app = App.start(home)) {
      app.open(record);
      app.click("continue");
      app.awaitText("Black to flick");
      if (projector) {
        app.key(KeyEvent.VK_F5);
        app.await(
            "the projector", () -> app.shows("projector-leave") && app.board().isFocusOwner());
      }
      pullFromEveryEdge(app);
      new Player(app).awaitLabel("flicks", "0");
    }
  }

  private static void pullFromEveryEdge(App app) {
    app.awaitRest();
    for (Point stone : new Player(app).stones(SLATE)) {
      app.press(stone);
      Point pointer = new Point(10, 10).towards(stone, 1.29);
      app.moveTo(pointer);
      app.awaitText("100%");
      assertThat(app.get(() -> insideWindow(app.board(), pointer)))
          .as("room behind %s", stone)
          .isTrue();
      app.key(KeyEvent.VK_ESCAPE);
      app.await("the pull to end", () -> app.shapes(Shape.Label.class).isEmpty());
      app.release();
    }
  }

  private static boolean insideWindow(BoardPanel board, Point at) {
    Point2D pixel = board.toPanel(at);
    JRootPane window = board.getRootPane();
    return window.contains(
        SwingUtilities.convertPoint(board, (int) pixel.getX(), (int) pixel.getY(), window));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ja", "ko"})
  void nothingIsCutOffOnASmallScreen(String language) {
    try (var app = App.start(home, Map.of("language", language, "motion", "reduced"))) {
      app.enter("alkkagi");
      for (String name : List.of("more", "series-5", "start", "ready")) {
        app.click(name);
        app.awaitRest();
        assertThat(app.cutOff()).as("after %s", name).isEmpty();
      }
      new Player(app).resign();
      assertThat(app.cutOff()).isEmpty();
    }
  }
}
