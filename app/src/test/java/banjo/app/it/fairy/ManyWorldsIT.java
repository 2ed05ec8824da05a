package banjo.app.it.fairy;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.it.App;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Four masked pieces make so many worlds that the window works them out in the background.
class ManyWorldsIT {
  @TempDir Path home;

  @Test
  void aProblemIsSolvedSteppedThroughAndPlayedOn() throws IOException {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      viewer.open("masked.tsume", Samples.MANY_WORLDS);
      viewer.awaitPiece(23, "銀");
      app.menu("solve");
      app.awaitText("Not sound");

      viewer.tab(0);
      viewer.list("moves").clickItem(1);
      viewer.awaitPiece(12, "金");
      app.await("the mate", () -> viewer.badges("Mate") == 1);

      app.click("reset");
      viewer.awaitPiece(12, "");
      app.drag(Viewer.FIRST_IN_HAND, Viewer.square(22));
      viewer.awaitPiece(22, "金");
      app.awaitText("☗\u00a0G*22");
      assertThat(viewer.badges("Mate")).isOne();
      assertThat(app.texts()).noneMatch(text -> text.startsWith("Working"));
    }
  }

  @Test
  void overlaysAndTheOtherSidesMovesArriveWhenTheyAreReady() throws IOException {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      viewer.open(
          "masked.lesson",
          """
          rules: [annan]
          positions:
          - attacker: 5e:P 5f:G 9i:masked 8i:masked 7i:masked 6i:masked
            defender: 1a:K
          """);
      app.awaitText("The masked piece on 99");
      viewer.click(11);
      viewer.awaitDots(12, 21, 22);
      viewer.click(11);
      app.click("compare");
      app.awaitText("P-44");
      app.click("whyMate");
      app.awaitText("there is no check");
    }
  }

  @Test
  void aQuizAndAGameAreSetUp() throws IOException {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      viewer.open("masked.tsume", Samples.MANY_WORLDS);
      app.menu("editPosition");
      app.click("try");
      app.click("answer");
      viewer.awaitPiece(12, "金");
      app.click("back");
      app.click("game");
      app.awaitText("Sente to move");
      app.drag(Viewer.FIRST_IN_HAND, Viewer.square(55));
      app.awaitText("Gote to move");
    }
  }
}
