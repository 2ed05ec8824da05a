package banjo.alkkagi.view;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.alkkagi.SampleRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ResumingTest extends AtTheTable {
  private void resume() {
    table.click("resume");
    table.pass(0);
  }

  @Test
  void aGameBrokenOffInMidFlickIsOfferedWithThatFlickAndItsUndo() {
    table.begin();
    table.drag(10, 16, 0, 3);
    table.restart();
    resume();
    assertThat(table.text("white-left")).isEqualTo("4/5");
    table.click("undo");
    assertThat(table.text("white-left")).isEqualTo("5/5");
  }

  @Test
  void aNewGameDoesNotReplaceOneThatWasBrokenOff() {
    table.begin();
    table.flick(10, 16, 0, 3);
    table.restart();
    table.begin();
    table.click("resign", "resign", "to-title");
    resume();
    assertThat(table.text("flicks")).isEqualTo("1");
  }

  @Test
  void aGameThatWasLeftIsOfferedUntilAnotherStarts() {
    table.begin();
    table.flick(10, 16, 0, 3);
    table.click("to-title");
    resume();
    assertThat(table.text("flicks")).isEqualTo("1");
    table.click("to-title");
    table.begin();
    table.click("resign", "resign");
    table.restart();
    assertThat(table.shows("resume")).isFalse();
  }

  @Test
  void aSeriesResumesBetweenItsGames() {
    table.click("more", "series-5");
    table.begin();
    table.click("resign", "resign");
    table.restart();
    resume();
    table.click("next-game");
    assertThat(table.text("hint")).startsWith("Game 2: White starts");
  }

  @Test
  void aDamagedGameSaysWhyAndStaysUntilItIsDiscarded() throws IOException {
    Path file = Files.createDirectories(folder.resolve("unfinished")).resolve("a.alkkagi");
    Files.writeString(file, "{\"format\": 1,");
    table.restart();
    resume();
    assertThat(table.stage.said).singleElement().asString().contains("not valid JSON");
    assertThat(file).exists();
    table.click("discard");
    table.restart();
    assertThat(file).doesNotExist();
  }

  @Test
  void aGameWhoseHouseRuleIsRemovedWaitsForItsReturn() {
    table.stage.rules.add(new SampleRule("again"));
    table.session.extensionsChanged();
    table.click("rule-again");
    table.begin();
    table.flick(10, 16, 0, 3);
    table.stage.rules.clear();
    table.session.extensionsChanged();
    assertThat(table.stage.said).singleElement().asString().contains("\"again\" is not installed");
    table.stage.rules.add(new SampleRule("again"));
    table.session.extensionsChanged();
    resume();
    assertThat(table.text("hint")).isEqualTo("Black flicks again!");
  }
}
