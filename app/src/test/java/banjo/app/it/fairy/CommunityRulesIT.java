package banjo.app.it.fairy;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.Rule;
import banjo.api.text.Refusal;
import banjo.app.it.App;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommunityRulesIT {
  @TempDir Path home;

  @Test
  void thePackIsInstalledPlayedAndRemovedInOneRun() throws IOException, Refusal {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      app.enter("fairy");
      app.click("plugins");
      app.click("install-community-rules");
      app.click("agree");
      app.await("the pack", () -> app.shows("remove-community-rules"));
      WeakReference<ClassLoader> loader = loaderOfThePack(app);
      app.click("back");

      viewer.search("circe");
      app.click("rule-circe");
      viewer.awaitPiece(45, "金");
      viewer.drag(45, 44);
      viewer.awaitPiece(31, "銀");

      app.click("plugins");
      app.click("remove-community-rules");
      app.click("agree");
      app.await("the offer", () -> app.shows("install-community-rules"));
      app.click("back");

      viewer.open("circe.tsume", "rules: [circe]\nattacker: 2b:R\ndefender: 1a:K\n");
      app.awaitText("needs the plugin community-rules");
      app.click("ok");
      viewer.open("annan.tsume", "rules: [annan]\nattacker: 5e:P 5f:R\ndefender: 1d:K\n");
      viewer.awaitPiece(55, "歩");
      viewer.drag(55, 15);
      viewer.awaitPiece(15, "歩");

      assertThat(home.resolve("plugins")).isEmptyDirectory();
      app.await("the pack's classes to be collected", () -> collected(loader));
    }
  }

  private static WeakReference<ClassLoader> loaderOfThePack(App app) throws Refusal {
    Rule rule = app.environment().plugins().extensions("community-rules", Rule.class).getFirst();
    return new WeakReference<>(rule.getClass().getClassLoader());
  }

  private static boolean collected(WeakReference<ClassLoader> loader) {
    System.gc();
    return loader.refersTo(null);
  }
}
