package banjo.app.it.fairy;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.variant.Steps;
import banjo.app.it.App;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordsIT {
  private static final String FORK =
      """
      先手：<html><b>Aya
      手合割：平手
      手数----指手---------消費時間--
         1 ７六歩(77)
      *Opens the diagonal.
         2 ３四歩(33)
         3 ２六歩(27)

      変化：2手
         2 ８四歩(83)
      """;
  private static final String ANNAN =
      "title: Leap\nrules: [annan]\nattacker: 3g:G 3h:N\ndefender: 1a:K\n";

  @TempDir Path home;

  @Test
  void aRecordIsSteppedThroughCopiedAndExported() throws IOException {
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      app.open(Files.writeString(home.resolve("fork.kif"), FORK, Charset.forName("windows-31j")));
      app.awaitText("☗ <html><b>Aya");
      app.key(KeyEvent.VK_RIGHT);
      app.awaitText("Opens the diagonal.");
      app.click("next");
      viewer.awaitPiece(34, "歩");
      viewer.list("variations").clickItem(1);
      viewer.awaitPiece(84, "歩");
      viewer.awaitPiece(34, "");

      app.menu("copyAs-sfen");
      app.awaitText("Copied as SFEN");
      assertThat(viewer.clipboard())
          .startsWith("lnsgkgsnl/1r5b1/p1ppppppp/1p7/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b");

      app.menu("export-kifu");
      app.chooseFile(home.resolve("out.kifu"));
      app.awaitText("Saved out.kifu");
      assertThat(home.resolve("out.kifu")).content().contains("*Opens the diagonal.", "変化：2手");

      viewer.paste(ANNAN);
      app.awaitText("Leap");
      app.menu("copyAs-sfen");
      app.awaitText("Annan");
      app.click("ok");
      assertThat(viewer.clipboard()).isEqualTo(ANNAN);

      viewer.paste("attacker: 3g:G\ndefendr: 1a:K");
      app.awaitText("Line 2");
      app.click("ok");
      viewer.awaitPiece(37, "金");
    }
  }

  @Test
  void aFolderIsSearchedAndBecomesALesson() throws IOException {
    Path folder = Files.createDirectory(home.resolve("club"));
    Files.writeString(folder.resolve("1.tsume"), ANNAN);
    Files.writeString(folder.resolve("2.kifu"), FORK);
    Files.writeString(folder.resolve("3.tsume"), "attacker: 5c:Z");
    Files.writeString(folder.resolve("4.kifu"), Samples.shuffle(2_001));
    try (var viewer = Viewer.start(home)) {
      App app = viewer.app();
      app.open(folder);
      app.awaitText("3 records");
      app.click("unread");
      app.awaitText("3.tsume: Line 1");

      viewer.list("gallery").clickItem(2);
      app.click("toEnd");
      app.awaitText("2001 / 2001");
      viewer.awaitPiece(38, "飛");
      viewer.list("records").clickItem(0);
      viewer.awaitPiece(37, "金");
      app.click("back");

      viewer.search("安南");
      app.awaitText("1 of 3 records");
      viewer.search("ＡＹＡ");
      app.click("toLesson");
      app.await("the editor", () -> app.session().screen().help().startsWith("teaching"));
      app.key(KeyEvent.VK_F5);
      app.await("the lesson's steps", () -> app.session().steps().isPresent());
      Steps steps = app.get(() -> app.session().steps().orElseThrow());
      assertThat(app.get(steps::count)).isEqualTo(5);
      assertThat(app.get(() -> steps.step(1).caption())).contains("Opens the diagonal.");
    }
  }
}
