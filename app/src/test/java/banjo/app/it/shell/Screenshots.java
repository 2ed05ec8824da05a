package banjo.app.it.shell;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.board.Preview;
import banjo.app.it.App;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Makes the pictures of the manual and the README: `mvn -q -Pscreenshots`.
class Screenshots {
  private static final Rectangle WINDOW = new Rectangle(0, 0, 1600, 1000);

  @TempDir Path home;

  @Test
  void home() {
    try (var app = start("dark")) {
      app.await("the thumbnails", () -> app.all(Preview.class).stream().allMatch(Preview::ready));
      save(app, "home");
    }
  }

  @Test
  void alkkagi() {
    try (var app = start("dark")) {
      app.enter("alkkagi");
      app.click("stones-7");
      app.click("start");
      app.click("ready");
      app.awaitText("to flick");
      app.awaitRest();
      for (int turn = 0; turn < 4; turn++) {
        aim(app, turn);
        app.release();
        app.awaitText(turn % 2 == 0 ? "White to flick" : "Black to flick");
        app.awaitRest();
      }
      aim(app, 4);
      save(app, "alkkagi");
      app.release();
      app.awaitRest();
    }
  }

  @Test
  void fairy() {
    try (var app = start("dark")) {
      app.enter("fairy");
      app.click("rule-annan");
      app.awaitText("moves as a bishop");
      app.awaitRest();
      save(app, "fairy");
    }
  }

  @Test
  void projector() {
    try (var app = start("light")) {
      app.enter("fairy");
      app.click("rule-madrasi");
      app.board();
      app.key(KeyEvent.VK_F5);
      app.await("the projector", () -> app.shows("room") && !app.shows("notice"));
      save(app, "projector");
    }
  }

  @Test
  void desk() {
    try (var app = start("dark")) {
      app.attach(WINDOW, new Rectangle(1600, 0, 320, 240));
      app.enter("fairy");
      app.click("rule-madrasi");
      app.board();
      for (int position = 0; position < 5; position++) {
        app.key(KeyEvent.VK_DOWN);
      }
      app.awaitRest();
      app.key(KeyEvent.VK_F5);
      app.await("the teacher's screen", () -> app.shows("desk") && !app.shows("notice"));
      save(app, "desk");
    }
  }

  @Test
  void editor() {
    try (var app = start("light")) {
      app.enter("fairy");
      app.click("rule-madrasi");
      app.board();
      app.menu("copyLesson");
      app.awaitText("A legal position");
      save(app, "editor");
    }
  }

  private App start(String theme) {
    var app = App.start(home, Map.of("theme", theme, "zoom", "125", "window", "0 0 1600 1000"));
    app.attach(WINDOW);
    return app;
  }

  /// Pulls back a stone of the side to move, to send it at one of the other's.
  private static void aim(App app, int turn) {
    Point own = stone(app, turn % 2 == 0, turn == 4 ? 3 : 1 + turn / 2);
    Point other = stone(app, turn % 2 != 0, 3).plus(0.4, 0);
    app.press(own);
    app.moveTo(own.towards(other, -2.3 / own.distance(other)));
    app.awaitText("%");
  }

  private static Point stone(App app, boolean black, int index) {
    var material = black ? Shape.Disc.Material.SLATE : Shape.Disc.Material.SHELL;
    return app.shapes(Shape.Disc.class).stream()
        .filter(disc -> disc.material() == material)
        .toList()
        .get(index)
        .centre();
  }

  private static void save(App app, String name) {
    new Camera(app).save(Path.of("../help/images", name + ".png"));
  }
}
