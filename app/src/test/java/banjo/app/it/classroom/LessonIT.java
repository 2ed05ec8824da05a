package banjo.app.it.classroom;

import static banjo.app.it.classroom.Teacher.at;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.it.App;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import javax.swing.JButton;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonIT {
  private static final String MARKUP = "<html><img src=x><script>";

  @TempDir Path home;

  @Test
  void aTeacherBuildsSavesReopensPresentsAndPassesALesson() throws Exception {
    Path file = home.resolve("madrasi.lesson");
    try (App app = App.start(home, Map.of("motion", "reduced"))) {
      var teacher = new Teacher(app);
      app.enter("fairy");
      app.menu("newLesson");
      prepare(teacher);
      app.click("save");
      app.chooseFile(file);
      app.awaitText("Saved");
    }
    assertThat(file)
        .content()
        .contains("format: 1", "madrasi", "try: 5h4h", "draw: 7g-6g", "moves: G*1b");

    try (App app = App.start(home, Map.of("motion", "reduced"))) {
      var teacher = new Teacher(app);
      app.open(file);
      app.find(JButton.class, "presentTour");
      app.key(KeyEvent.VK_F5);
      app.awaitText("The rooks freeze.");
      assertThat(app.texts()).noneMatch(text -> text.contains("Ask first."));
      app.key(KeyEvent.VK_PAGE_DOWN);
      app.awaitText("is paralysed by");
      app.key(KeyEvent.VK_SPACE);
      teacher.awaitPiece("金", 67);
      app.key(KeyEvent.VK_PAGE_UP);
      teacher.awaitPiece("金", 77);
      app.key(KeyEvent.VK_ESCAPE);

      app.await("the window", () -> !app.shows("room") && app.window().target().isFocused());
      app.click("quiz");
      app.click("nowhere");
      app.awaitText("Correct");
      app.click("next");
      app.awaitText("Move for the attacker");
      teacher.drop("金", 12);
      app.awaitText("Correct");
      app.click("next");
      app.awaitText("2 of 2 correct");
    }
  }

  private static void prepare(Teacher teacher) {
    App app = teacher.app();
    teacher.tickRule("madrasi");
    teacher.put("飛", at(58));
    teacher.putDefenders("飛", 52);
    teacher.put("金", at(77));
    app.drag(at(77), at(67), MouseButton.RIGHT_BUTTON);
    teacher.type("position.title", MARKUP);
    teacher.tab(2);
    teacher.type("lesson.title", MARKUP);
    app.awaitText(MARKUP);
    teacher.tab(1);
    teacher.type("caption", "The rooks freeze.");
    teacher.type("notes", "Ask first.");
    app.awaitText("A legal position");
    teacher.move(58, 48);
    app.click("steps.keepTry");
    teacher.move(77, 67);

    app.click("slide.add");
    app.click("add.step");
    app.click(at(58));
    app.await("the selection", app.find(JButton.class, "piece.turn")::isEnabled);
    teacher.choose("role", 2);

    app.click("slide.add");
    app.click("add.blank");
    teacher.choose("role", 1);
    teacher.set("plies", 1);
    teacher.put("歩", at(13));
    teacher.put("金", new Point(10.3, 6));
    app.awaitText("No solution");
    app.click("rest");
    app.awaitText("Sound");
    app.click("adopt");
    assertThat(app.cutOff()).isEmpty();
  }

  @Test
  void faultsShowAllAtOnceAndEveryEditCanBeUndone() {
    try (App app = App.start(home)) {
      var teacher = new Teacher(app);
      app.enter("fairy");
      app.menu("newPosition");
      teacher.put("歩", at(55));
      teacher.put("歩", at(57));
      teacher.put("桂", at(81));
      app.awaitText("2 faults");
      assertThat(app.shapes(Shape.Tint.class))
          .filteredOn(tint -> tint.fill() == Shape.Tint.Fill.FRAME)
          .hasSize(3);
      app.key(KeyEvent.VK_P);
      app.awaitText("1 fault");
      teacher.awaitPiece("圭", 81);
      app.click("undo");
      app.click("undo");
      app.await("the knight to go", () -> !teacher.has("桂", 81) && !teacher.has("圭", 81));
      app.click("redo");
      teacher.awaitPiece("桂", 81);
    }
  }

  @Test
  void aFailedSaveKeepsTheWorkAndClosingAsks() throws Exception {
    Path file = Files.writeString(home.resolve("old.lesson"), "positions:\n- defender: 1a:K\n");
    try (App app = App.start(home)) {
      var teacher = new Teacher(app);
      teacher.edit(file);
      teacher.type("position.title", "Mine");
      app.menu("saveAs");
      app.chooseFile(file.resolve("inside.lesson"));
      app.awaitText("your work is still here");
      app.click("ok");
      assertThat(teacher.typed("position.title")).isEqualTo("Mine");

      String theirs = "title: Theirs\npositions:\n- defender: 2a:K\n";
      Files.setLastModifiedTime(Files.writeString(file, theirs), FileTime.fromMillis(0));
      app.click("back");
      app.awaitText("Save the changes");
      app.click("answer-0");
      app.awaitText("changed by something else");
      app.click("cancel");
      assertThat(teacher.typed("position.title")).isEqualTo("Mine");
      assertThat(file).hasContent(theirs);
    }
  }

  @Test
  void aLessonThatCannotBeOpenedSaysWhatItNeedsAndIsUntouched() throws Exception {
    var needs = Map.of("rules: [circe]", "community-rules", "format: 2", "Update Banjo");
    try (App app = App.start(home)) {
      for (var need : needs.entrySet()) {
        String text = need.getKey() + "\npositions:\n- defender: 1a:K\n";
        Path file = Files.writeString(home.resolve("other.lesson"), text);
        app.open(file);
        app.awaitText(need.getValue());
        app.click("ok");
        assertThat(file).hasContent(text);
      }
    }
  }
}
