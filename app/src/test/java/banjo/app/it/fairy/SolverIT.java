package banjo.app.it.fairy;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.it.App;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JTree;
import org.assertj.swing.fixture.JTreeFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolverIT {
  @TempDir Path home;

  @Test
  void aMoveIsTakenBackByHandAndABetterOneMates() throws IOException {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      viewer.open(
          "back.tsume",
          "goal: helpmate\nretract: 1\nplies: 1\nattacker: 1b:G 2c:P\ndefender: 1a:K");
      app.click("takeBack");
      app.click("back-G*1b");
      app.awaitText("Taken back");
      app.drag(Viewer.FIRST_IN_HAND, Viewer.square(22));
      app.await("the mate", () -> viewer.badges("Mate") == 1);
    }
  }

  @Test
  void solutionsAreClickedThroughAndALongSearchIsCancelledWithNoVerdict() throws IOException {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      viewer.open(
          "two.tsume",
          "goal: helpmate\nplies: 1\nattacker: 2c:S\nattacker-hand: G\ndefender: 1a:K");
      app.await("the keyboard on the board", app.board()::isFocusOwner);
      viewer.tab(1);
      app.click("solve");
      app.awaitText("Not sound");
      var tree = new JTreeFixture(app.robot(), app.laidOut(JTree.class, "solutions"));
      assertThat(List.of(tree.valueAt(1), tree.valueAt(2)))
          .containsExactlyInAnyOrder("1.  ☗ G*12", "1.  ☗ G*22");
      tree.clickPath("Solutions/1.  ☗ G*22");
      viewer.awaitPiece(22, "金");

      app.awaitText("Why is this mate?");
      app.click("whyMate");
      app.awaitText("Mate: every defence fails.");
      assertThat(app.texts())
          .anyMatch(text -> text.startsWith("Kx22: ") && text.contains("silver"));
      app.click("reset");
      app.awaitText("Not mate: there is no check.");

      viewer.open("white.sfen", "8k/9/9/9/9/9/1s7/9/K8 w g 1");
      app.awaitText("white");
      app.menu("solve");
      app.awaitText("Not sound");
      app.click("next");
      app.awaitText("☖\u00a0G*");

      viewer.open(
          "endless.tsume",
          "goal: helpmate\nplies: 99\nchecks: optional\nboard: 26x26\nattacker: 26z:K 25z:P 24z:P 23z:P 22z:P\ndefender: 13a:K");
      app.awaitText("Helpmate in 99");
      app.menu("solve");
      app.click("cancelSolve");
      app.awaitText("Cancelled");
      assertThat(app.texts())
          .noneMatch(text -> text.contains("Sound") || text.contains("no solution"));
      assertThat(app.shows("solutions")).isFalse();
    }
  }
}
