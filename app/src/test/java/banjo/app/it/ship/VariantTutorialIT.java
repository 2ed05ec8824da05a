package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.it.App;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class VariantTutorialIT {
  @Test
  void itsGameBuildsInstallsAndCanBeWon(@TempDir Path folder) throws Exception {
    var banjo = new Launcher(folder);
    new HelpPage("plugin-variant.md").follow(banjo);

    try (var app = App.start(banjo.home())) {
      app.enter("gomoku");
      for (int move = 0; move < 9; move++) {
        int column = 3 + move / 2;
        app.click(new Point(column, 6 + move % 2));
        int stones = move + 1;
        app.await("a stone", () -> app.shapes(Shape.Disc.class).size() == stones);
      }
      app.awaitText("Black wins");
      app.key(KeyEvent.VK_U);
      app.awaitText("Black to play");
      assertThat(app.shapes(Shape.Disc.class)).hasSize(8);
    }
  }
}
