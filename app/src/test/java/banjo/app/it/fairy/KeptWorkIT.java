package banjo.app.it.fairy;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.app.it.App;
import banjo.app.plugins.Installer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptWorkIT {
  @TempDir Path home;

  @Test
  void thePositionAndTheUsersMovesOutliveTheRulesPlugin() throws IOException, Refusal {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      var installer = new Installer(app.environment().plugins());
      viewer.open(
          "leap.lesson", "positions: [{rules: [annan], attacker: 3g:G 3h:N, defender: 1a:K}]");
      viewer.awaitPiece(37, "金");
      viewer.drag(37, 25);
      viewer.awaitPiece(25, "金");

      installer.disable("fairy-rules");
      app.awaitText("fairy-rules");
      viewer.awaitPiece(37, "金");

      installer.enable("fairy-rules");
      viewer.awaitPiece(25, "金");
      assertThat(app.shows("objection")).isFalse();
    }
  }
}
