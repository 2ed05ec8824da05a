package banjo.app.it.alkkagi;

import static banjo.api.scene.Shape.Disc.Material.SLATE;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.app.it.App;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComputerIT {
  @Test
  void theComputerAnswersEachFlickUntilItHasWon(@TempDir Path home) {
    try (var app = App.start(home, Map.of("motion", "reduced"))) {
      var player = new Player(app);
      app.enter("alkkagi");
      app.click("stones-3");
      app.click("opponent-hard");
      player.begin();
      player.awaitLabel("white-name", "Computer (Hard)");
      for (int turn = 0; turn < 3 && !app.shows("trophy"); turn++) {
        // Away from the middle, so that the stone falls whatever the computer has done.
        Point stone = player.stones(SLATE).getFirst();
        player.flick(stone, new Point(10, 10).towards(stone, 2));
        app.await(
            "the answer",
            () ->
                app.shows("trophy")
                    || app.texts()
                        .contains("Black to flick: press a stone, pull back and let go."));
        app.awaitRest();
      }
      player.awaitLabel("winner", "Computer (Hard) wins");
      assertThat(player.stones(SLATE)).isEmpty();
      assertThat(app.texts()).anyMatch(text -> text.matches("([2-6]) / \\1"));
    }
  }
}
