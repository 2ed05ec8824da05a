package banjo.app.it.fairy;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Shape;
import banjo.api.variant.Session;
import banjo.api.variant.Steps;
import banjo.app.it.App;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.HashSet;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JList;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// The built-in lessons, played with the mouse.
class LessonsIT {
  @TempDir Path home;

  @Test
  void anExampleOfAnnanMadrasiAndAntiCirceIsPlayed() {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      app.enter("fairy");
      viewer.search("ＡＮＮＡＮ");
      assertThat(app.shows("rule-madrasi")).isFalse();
      app.click("rule-annan");
      playAnnan(viewer);
      viewer.list("rules").clickItem("Anti-Circe");
      playAntiCirce(viewer);
      app.click("back");
      viewer.search("まどら");
      app.click("search");
      app.key(KeyEvent.VK_ENTER);
      playMadrasi(viewer);
    }
  }

  /// A pawn on 55 with a bishop behind it.
  private static void playAnnan(Viewer viewer) {
    App app = viewer.app();
    app.awaitText("The pawn on 55 has the bishop's moves, from the bishop on 56.");
    viewer.awaitDots(11, 22, 33, 44, 66, 77, 88, 99, 91, 82, 73, 64, 46, 37, 28, 19);
    app.click("compare");
    app.awaitText("The rule removes P-54.");
    app.click("compare");

    viewer.drag(55, 54);
    assertThat(viewer.objection()).contains("bishop");
    viewer.drag(55, 66);
    viewer.awaitPiece(66, "歩");
    viewer.click(66);
    viewer.awaitDots(65);
    app.click("undo");
    viewer.awaitPiece(55, "歩");

    app.click("flip");
    viewer.awaitPiece(54, "角");
    assertThat(viewer.piece(54)).map(Shape.Piece::angle).hasValue(180.0);
    app.click("flip");
  }

  /// Rooks on 53 and 56, and a gold on 66.
  private static void playMadrasi(Viewer viewer) {
    viewer.awaitPiece(53, "飛");
    assertThat(viewer.piece(53)).map(Shape.Piece::dimmed).hasValue(true);
    viewer.drag(56, 53);
    assertThat(viewer.objection()).contains("paralysed by the rook on 53");

    viewer.click(66);
    viewer.click(55);
    viewer.awaitPiece(55, "金");
    assertThat(viewer.piece(53)).map(Shape.Piece::dimmed).hasValue(false);
    viewer.drag(53, 55);
    viewer.awaitPiece(55, "飛");
    viewer.app().click("reset");
    viewer.awaitPiece(66, "金");
  }

  /// A silver on 54 takes a pawn on 53, with both its homes free.
  private static void playAntiCirce(Viewer viewer) {
    App app = viewer.app();
    viewer.list("positions").clickItem(1);
    viewer.awaitPiece(54, "銀");
    viewer.drag(54, 53);
    app.awaitText("Promote");
    viewer.click(53);
    app.awaitText("Choose where it is reborn");
    viewer.click(79);
    viewer.awaitPiece(53, "");
    viewer.awaitPiece(79, "全");
    app.awaitText("Sx53+/79");

    app.menu("copyAs-tsume");
    app.awaitText("Copied as");
    assertThat(viewer.clipboard()).contains("anti-circe", "5d5c+/7i", "5d5c+/3i");
  }

  @Test
  void theProjectorStepsSwitchesOverlaysAndReturnsFromAPupilsIdea() {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      app.enter("fairy");
      app.click("rule-madrasi");
      app.click("presentTour");
      app.await("the projector", app.find(JFrame.class, "room")::isFocused);
      app.key(KeyEvent.VK_L);
      viewer.awaitPiece(66, "G");
      app.key(KeyEvent.VK_C);
      app.await("the moves that the rule removes", () -> viewer.badges("×") > 2);

      viewer.drag(66, 76);
      viewer.awaitPiece(76, "G");
      app.key(KeyEvent.VK_BACK_SPACE);
      viewer.awaitPiece(66, "G");
      app.key(KeyEvent.VK_PAGE_DOWN);
      app.key(KeyEvent.VK_PAGE_DOWN);
      viewer.awaitPiece(55, "G");
    }
  }

  @Test
  void everyStepOfEveryLessonIsDrawnWithEveryOverlayOn() {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      app.enter("fairy");
      app.click("rule-helpmate");
      app.click("compare");
      app.click("whyMate");
      app.menu("reach");
      app.menu("reach");
      Session session = app.session();
      JList<?> rules = app.find(JList.class, "rules");
      var titles = new HashSet<String>();
      for (int row = 1; row < app.get(() -> rules.getModel().getSize()); row++) {
        int chosen = row;
        GuiActionRunner.execute(() -> rules.setSelectedIndex(chosen));
        titles.add(app.get(() -> session.screen().title()));
        GuiActionRunner.execute(() -> goThrough(session.steps().orElseThrow()));
      }
      assertThat(titles).hasSize(27);
      assertThat(app.warnings()).isEmpty();
    }
  }

  private static void goThrough(Steps steps) {
    for (int index = 0; index < steps.count(); index++) {
      steps.go(index);
      assertThat(steps.step(index).caption()).isNotBlank();
      assertThat(steps.step(index).scene().description()).contains("to move");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ja", "ko"})
  void nothingIsCutOffOnASmallScreen(String language) {
    try (var viewer = Viewer.start(home, language)) {
      App app = viewer.app();
      app.enter("fairy");
      app.find(JButton.class, "rule-no-drop");
      app.robot().waitForIdle();
      assertThat(app.cutOff()).isEmpty();
      app.click("rule-retro");
      for (int tab = 0; tab < 3; tab++) {
        viewer.tab(tab);
        assertThat(app.cutOff()).isEmpty();
      }
    }
  }
}
