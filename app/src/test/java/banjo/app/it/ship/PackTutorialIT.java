package banjo.app.it.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("windowless")
@DisabledOnOs(OS.WINDOWS)
class PackTutorialIT {
  @Test
  void itsPackPassesInstallsAndIsSolvedFromAJapaneseRecord(@TempDir Path folder) throws Exception {
    var banjo = new Launcher(folder);
    new HelpPage("plugin-pack.md").follow(banjo);
    banjo.type("banjo convert --to text -o camel.txt camel.tsume");
    Path record = folder.resolve("camel.txt");

    assertThat(record).content(UTF_8).contains("五五安南協力詰", "駱");
    assertThat(banjo.run("solve", "--json", "camel.tsume", "camel.txt").out().lines())
        .hasSize(2)
        .allMatch(line -> line.contains("\"solutions\":[\"1e2b\"]"));
  }
}
