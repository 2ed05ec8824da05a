package banjo.app.it.fairy;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.About;
import banjo.api.fairy.Position;
import banjo.api.fairy.Preference;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.app.it.App;
import banjo.app.plugins.Installer;
import banjo.app.plugins.SampleJar;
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

  /// A rule with no lesson, which fails when it is asked about a move.
  public static final class Moody implements Preference {
    @Override
    public About about() {
      return new About("moody", About.Group.MOVES, Text.of("Moody"), Text.of("It dislikes moves."));
    }

    @Override
    public int liking(Position position, int from, int to, boolean captures) {
      throw new IllegalStateException("Not today");
    }
  }

  @Test
  void aRuleThatThrowsIsNamedAndTheViewerGoesOn() throws IOException {
    new SampleJar("mood").offering(Moody.class).in(home.resolve("plugins"));
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      app.enter("fairy");
      app.click("rule-moody");
      viewer.awaitPiece(77, "歩");
      viewer.click(77);
      app.awaitText("Not today");
      assertThat(app.warnings()).singleElement().asString().contains("mood");

      viewer.open("step.lesson", "positions: [{rules: [moody], attacker: 7g:P, moves: 7g7f}]");
      app.awaitText("step.lesson");
      viewer.tab(1);
      app.click("next");
      assertThat(viewer.objection()).contains("failed in this position");
      app.click("previous");
      viewer.awaitPiece(77, "歩");
      assertThat(app.warnings()).allMatch(warning -> warning.contains("mood"));
    }
  }
}
