package banjo.app.it.alkkagi;

import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.app.it.App;
import java.util.Comparator;
import java.util.List;
import javax.swing.JLabel;

/// Plays Alkkagi with the mouse, by what is on the screen.
record Player(App app) {
  /// Stones of one material that stand on the board, from left to right.
  List<Point> stones(Shape.Disc.Material material) {
    return app.shapes(Shape.Disc.class).stream()
        .filter(disc -> disc.material() == material && disc.opacity() == 1)
        .map(Shape.Disc::centre)
        .sorted(Comparator.comparingDouble(Point::x))
        .toList();
  }

  /// Goes from the title screen through placement to the first turn.
  void begin() {
    app.click("start");
    ready();
  }

  void ready() {
    app.click("ready");
    app.awaitText("to flick");
    app.awaitRest();
  }

  /// Flicks a stone at full power towards a place, and waits for the board to rest.
  void flick(Point stone, Point towards) {
    Scene before = app.scene();
    app.press(stone);
    app.moveTo(stone.towards(towards, -3.2 / stone.distance(towards)));
    app.awaitText("100%");
    app.release();
    app.await("the flick", () -> !app.board().scene().description().equals(before.description()));
    app.awaitRest();
  }

  /// Flicks a stone at full power, straight up (-1) or down (1).
  void flick(Point stone, int down) {
    flick(stone, stone.plus(0, down));
  }

  void awaitLabel(String name, String text) {
    JLabel label = app.find(JLabel.class, name);
    app.await(name + " to read " + text, () -> label.getText().equals(text));
  }

  void resign() {
    app.click("resign");
    app.click("resign");
    app.find(JLabel.class, "trophy");
  }
}
