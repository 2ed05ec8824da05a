package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("windowless")
@DisabledOnOs(OS.WINDOWS)
class AlkkagiManualIT {
  @TempDir Path folder;

  @Test
  void theRecordReplaysAsShownAndAMissingOneStopsNoOther() throws Exception {
    new HelpPage("alkkagi-records.md").follow(new Launcher(folder));
    var replay = new Launcher(folder).run("alkkagi", "replay", "--json", "no.alkkagi", "a.alkkagi");
    assertThat(replay.status()).isEqualTo(1);
    assertThat(replay.out().lines().toList().getLast())
        .isEqualToIgnoringWhitespace(
            """
            {"file": "a.alkkagi", "stones": [{"x": 10.0, "y": 6.0}, null], "winner": "black"}
            """);
  }
}
