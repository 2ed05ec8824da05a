package banjo.app.it.alkkagi;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.app.it.App;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JanggiIT {
  @Test
  void theHouseRulesAreInstalledFromTheExtrasPlayedAndNamedInTheRecord(@TempDir Path home) {
    try (var app = App.start(home)) {
      var player = new Player(app);
      app.click("plugins");
      app.click("install-janggi-alkkagi");
      app.click("agree");
      app.await("the plugin", () -> app.shows("remove-janggi-alkkagi"));
      app.click("back");
      app.enter("alkkagi");
      app.click("rule-lose-the-general");
      app.click("rule-flick-again");
      player.begin();
      assertThat(app.shapes(Shape.Disc.class)).extracting(Shape.Disc::face).contains("楚", "漢");

      player.flick(new Point(4, 16), -1);
      app.awaitText("Cho flicks again!");
      player.flick(new Point(10, 16), -1);
      app.awaitText("Han lost the general");

      Path record = home.resolve("janggi.alkkagi");
      app.click("save");
      app.chooseFile(record);
      app.awaitText("Saved janggi.alkkagi");
      assertThat(record).content().contains("[\"flick-again\",\"janggi\",\"lose-the-general\"]");
    }
  }
}
