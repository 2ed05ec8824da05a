package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.host.Environment;
import banjo.app.it.App;
import banjo.app.plugins.Installer;
import banjo.app.plugins.SampleJar;
import banjo.app.plugins.Samples;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import javax.swing.JDialog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginsPageIT {
  @TempDir Path home;
  @TempDir Path downloads;

  @Test
  void aDroppedJarIsShownFirstAndEnterDeclinesIt() throws Exception {
    Path jar =
        new SampleJar("neko")
            .header("Plugin-Provider", "<html><b>A. Cat")
            .startedBy(Samples.Halts.class)
            .in(downloads);
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(jar));

    try (var app = App.start(home)) {
      app.open(jar);
      app.awaitText(HexFormat.of().formatHex(digest));
      app.awaitText("<html><b>A. Cat");
      app.awaitText("runs with your rights");
      app.key(KeyEvent.VK_ENTER);
      app.await("the question to close", () -> !app.shows("consent"));

      assertThat(app.shows("plugin-neko")).isFalse();
      assertThat(home.resolve("plugins")).doesNotExist();
    }
  }

  @Test
  void aBrokenFileIsRefusedWithItsReason() throws Exception {
    Path jar = Files.writeString(downloads.resolve("page.jar"), "<html>Not found</html>");

    try (var app = App.start(home)) {
      app.open(jar);
      app.awaitText("page.jar was not installed");
      app.click("ok");
      app.awaitText("Running");
    }
  }

  @Test
  void aDisabledGameLosesItsCardAndGetsItBack() {
    try (var app = App.start(home)) {
      app.click("plugins");
      app.click("disable-alkkagi");
      app.await("the change", () -> app.shows("enable-alkkagi"));
      app.click("back");
      app.await("the home screen", () -> !app.shows("plugins-page"));
      assertThat(app.shows("card-alkkagi")).isFalse();

      app.click("plugins");
      app.click("enable-alkkagi");
      app.await("the change", () -> app.shows("disable-alkkagi"));
      app.click("back");
      app.enter("alkkagi");
    }
  }

  @Test
  void whatAnotherCopyInstalledAppearsWhenThePageOpens() throws Exception {
    try (var app = App.start(home);
        var other = new Environment(app.environment().folders())) {
      app.await("the cards", () -> app.shows("card-alkkagi"));
      var installer = new Installer(other.plugins());
      installer.install(installer.inspect(new SampleJar("neko").in(downloads)));
      installer.disable("alkkagi");

      app.click("plugins");

      app.await("the changes", () -> app.shows("remove-neko") && app.shows("enable-alkkagi"));
      assertThat(app.environment().plugins().variants()).noneMatch(v -> v.id().equals("alkkagi"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ja", "ko"})
  void nothingIsCutOff(String language) {
    try (var app = App.start(home, Map.of("language", language))) {
      app.click("plugins");
      app.click("install-community-rules");
      app.await("the question", () -> app.shows("caution"));

      assertThat(app.cutOff()).isEmpty();
      JDialog question = app.find(JDialog.class, "consent");
      assertThat(app.get(question::getHeight)).as("no empty half").isBetween(300, 560);
      app.click("decline");
    }
  }
}
