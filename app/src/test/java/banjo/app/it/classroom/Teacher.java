package banjo.app.it.classroom;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.it.App;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.text.JTextComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.JTabbedPaneFixture;

/// What a teacher does in the classroom's pages, on a 9 by 9 board.
record Teacher(App app) {
  /// The middle of a square such as 53.
  static Point at(int square) {
    return new Point(9.5 - Math.floorDiv(square, 10), square % 10 - 0.5);
  }

  /// Drags one of the attacker's pieces from the box.
  void put(String face, Point to) {
    take(face, 0, to);
  }

  void putDefenders(String face, int square) {
    take(face, 180, at(square));
  }

  private void take(String face, double angle, Point to) {
    app.await("the piece box", () -> boxed(face, angle).isPresent());
    app.drag(boxed(face, angle).orElseThrow(), to);
  }

  private Optional<Point> boxed(String face, double angle) {
    return app.shapes(Shape.Piece.class).stream()
        .filter(piece ->
            piece.centre().y() > 9.5 && piece.face().equals(face) && piece.angle() == angle)
        .map(Shape.Piece::centre)
        .findFirst();
  }

  void awaitPiece(String face, int square) {
    app.await(face + " on " + square, () -> has(face, square));
  }

  boolean has(String face, int square) {
    return app.get(() -> app.session().scene()).shapes().stream()
        .anyMatch(shape ->
            shape instanceof Shape.Piece piece
                && piece.face().equals(face)
                && piece.centre().equals(at(square)));
  }

  void move(int from, int to) {
    app.awaitRest();
    app.drag(at(from), at(to));
  }

  /// Drops a piece from the attacker's stand.
  void drop(String face, int to) {
    app.awaitRest();
    Point held =
        app.shapes(Shape.Piece.class).stream()
            .filter(piece -> piece.centre().x() > 9.5 && piece.face().equals(face))
            .findFirst()
            .orElseThrow()
            .centre();
    app.drag(held, at(to));
  }

  void type(String field, String text) {
    JTextComponent component = app.find(JTextComponent.class, field);
    GuiActionRunner.execute(() -> component.setText(text));
  }

  String typed(String field) {
    return app.get(app.find(JTextComponent.class, field)::getText);
  }

  void choose(String box, int index) {
    JComboBox<?> choices = app.find(JComboBox.class, box);
    GuiActionRunner.execute(() -> choices.setSelectedIndex(index));
  }

  void set(String spinner, int value) {
    JSpinner number = app.find(JSpinner.class, spinner);
    GuiActionRunner.execute(() -> number.setValue(value));
  }

  void tab(int index) {
    new JTabbedPaneFixture(app.robot(), app.laidOut(JTabbedPane.class, "tabs")).selectTab(index);
    app.settle();
  }

  void tickRule(String id) {
    app.click("rules");
    app.click("rule-" + id);
    app.key(KeyEvent.VK_ESCAPE);
  }

  /// Opens a lesson file in the editor.
  void edit(Path file) {
    app.open(file);
    app.find(JButton.class, "presentTour");
    app.menu("editLesson");
    app.find(JTabbedPane.class, "tabs");
  }
}
