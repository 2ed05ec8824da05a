package banjo.app.it.shell;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.board.Caption;
import banjo.app.it.App;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectorIT {
  private static final Rectangle LAPTOP = new Rectangle(0, 0, 1024, 768);
  private static final Rectangle PROJECTOR = new Rectangle(1024, 0, 800, 600);

  @TempDir Path home;
  private App app;

  @BeforeEach
  void start() {
    app = App.start(Probe.installIn(home));
    app.enter("probe");
  }

  @AfterEach
  void close() {
    app.close();
  }

  @Test
  void aClickerStepsAndBlanksAndEscapeComesBack() {
    present("room");
    assertThat(app.find(JFrame.class, "room").getBounds()).isEqualTo(LAPTOP);
    JTextArea notice = app.find(JTextArea.class, "notice");
    assertThat(app.get(() -> notice.getUI().getPreferredSize(notice).height))
        .isEqualTo(notice.getHeight());
    int[][] keysAndSteps = {
      {KeyEvent.VK_PAGE_DOWN, 1},
      {KeyEvent.VK_SPACE, 2},
      {KeyEvent.VK_RIGHT, 2},
      {KeyEvent.VK_LEFT, 1},
      {KeyEvent.VK_PAGE_UP, 0}
    };
    for (int[] keyAndStep : keysAndSteps) {
      app.key(keyAndStep[0]);
      app.awaitText("Caption " + keyAndStep[1]);
    }
    app.key(KeyEvent.VK_PERIOD);
    app.await("a blank screen", () -> app.shows("blind"));
    app.key(KeyEvent.VK_B);
    app.await("the board", () -> !app.shows("blind"));
    app.key(KeyEvent.VK_ESCAPE);
    app.await("the window", () -> !app.shows("room"));
    app.await("the board's focus", app.board()::isFocusOwner);
    assertThat(app.scene().description()).isEqualTo("step 0");
  }

  @Test
  void theBoardStaysLiveAndOneKeyReturnsToTheLesson() {
    present("room");
    app.click(new Point(8.5, 0.5));
    app.awaitText("release 8 0");
    app.drag(new Point(1, 5), new Point(4, 5), MouseButton.RIGHT_BUTTON);
    app.await("a third arrow", () -> app.shapes(Shape.Arrow.class).size() == 3);
    app.key(KeyEvent.VK_M);
    app.awaitText("mark");

    app.key(KeyEvent.VK_BACK_SPACE);
    app.awaitText("step 0");
    assertThat(app.shapes(Shape.Arrow.class)).hasSize(2);
  }

  @Test
  void highContrastComesAndGoesWithOneKey() {
    app.environment().settings().put("theme", "light");
    present("room");
    app.key(KeyEvent.VK_T);
    app.await(
        "contrast",
        () -> app.environment().settings().get("theme").equals(Optional.of("contrast")));
    app.key(KeyEvent.VK_T);
    app.await(
        "light", () -> app.environment().settings().get("theme").equals(Optional.of("light")));
  }

  @Test
  void notesAndTheSolutionStayOnTheTeachersScreenWhicheverThatIs() {
    app.attach(LAPTOP, PROJECTOR);
    present("desk");
    app.key(KeyEvent.VK_PAGE_DOWN);
    app.awaitText("Note 1");
    assertThat(app.texts()).contains("Solution 1").anyMatch(text -> text.startsWith("Caption 2"));
    assertThat(screenOf("notes")).isEqualTo(screenOf("solution")).isEqualTo(LAPTOP);
    assertThat(screenOf("caption")).isEqualTo(PROJECTOR);

    app.key(KeyEvent.VK_W);
    app.await("the swap", () -> screenOf("notes").equals(PROJECTOR));
    assertThat(screenOf("caption")).isEqualTo(LAPTOP);
    assertThat(app.find(Caption.class, "caption").text()).startsWith("Caption 1");
    app.click(new Point(6.5, 2.5));
    app.awaitText("release 6 2");
  }

  @Test
  void unpluggingAScreenBringsTheWindowBack() {
    app.attach(LAPTOP, PROJECTOR);
    present("desk");
    app.attach(LAPTOP);
    app.await("the window alone", () -> !app.shows("room") && !app.shows("desk"));
    app.click(new Point(3.5, 3.5));
    app.awaitText("release 3 3");
  }

  private void present(String window) {
    app.key(KeyEvent.VK_F5);
    app.await("the projector", app.find(JFrame.class, window)::isFocused);
  }

  private Rectangle screenOf(String name) {
    return SwingUtilities.getWindowAncestor(app.find(Component.class, name)).getBounds();
  }
}
