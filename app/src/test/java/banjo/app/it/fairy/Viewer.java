package banjo.app.it.fairy;

import banjo.api.scene.Ink;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.it.App;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.JListFixture;
import org.assertj.swing.fixture.JTabbedPaneFixture;

/// A user of the fairy viewer, at a 9×9 board. Squares are two digits, such as 53.
record Viewer(App app, Path home) implements AutoCloseable {
  /// The top of the attacker's stand.
  static final Point FIRST_IN_HAND = new Point(10.3, 2.8);

  static Viewer start(Path home) {
    return start(home, "en");
  }

  static Viewer start(Path home, String language) {
    return new Viewer(App.start(home, Map.of("motion", "reduced", "language", language)), home);
  }

  static Point square(int digits) {
    int file = digits / 10;
    return new Point(9.5 - file, digits % 10 - 0.5);
  }

  /// Saves a file and opens it.
  void open(String name, String text) throws IOException {
    app.open(Files.writeString(home.resolve(name), text));
  }

  void paste(String text) {
    app.get(() -> {
      Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
      return text;
    });
    app.menu("paste");
  }

  String clipboard() {
    return app.get(() ->
        (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
  }

  void click(int square) {
    app.click(square(square));
  }

  void drag(int from, int to) {
    app.drag(square(from), square(to));
  }

  /// Waits until the piece on a square has this face; the empty string stands for no piece.
  void awaitPiece(int square, String face) {
    app.board();
    app.await(
        face + " on " + square, () -> piece(square).map(Shape.Piece::face).orElse("").equals(face));
  }

  Optional<Shape.Piece> piece(int square) {
    return app.shapes(Shape.Piece.class).stream()
        .filter(piece -> piece.centre().equals(square(square)))
        .findFirst();
  }

  /// Waits until the dots that mark moves are on just these squares.
  void awaitDots(Integer... squares) {
    app.board();
    var wanted = Stream.of(squares).map(Viewer::square).collect(Collectors.toSet());
    app.await(
        "dots on " + List.of(squares),
        () ->
            app.shapes(Shape.Particle.class).stream()
                .filter(dot -> dot.ink().hue() == Ink.Hue.GREEN)
                .map(Shape.Particle::centre)
                .collect(Collectors.toSet())
                .equals(wanted));
  }

  /// Why the last move was refused.
  String objection() {
    JTextArea words = app.find(JTextArea.class, "objection");
    return app.get(words::getText);
  }

  long badges(String text) {
    return app.shapes(Shape.Label.class).stream()
        .filter(label -> label.text().equals(text))
        .count();
  }

  JListFixture list(String name) {
    return new JListFixture(app.robot(), app.laidOut(JList.class, name));
  }

  void tab(int index) {
    new JTabbedPaneFixture(app.robot(), app.laidOut(JTabbedPane.class, "tabs")).selectTab(index);
  }

  void search(String text) {
    JTextField field = app.find(JTextField.class, "search");
    GuiActionRunner.execute(() -> field.setText(text));
  }

  @Override
  public void close() {
    app.close();
  }
}
