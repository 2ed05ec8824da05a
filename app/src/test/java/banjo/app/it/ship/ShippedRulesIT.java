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
class ShippedRulesIT {
  @Test
  void theyPassTheCheckThatStrangersRulesGet(@TempDir Path folder) throws Exception {
    Path catalogue = Launcher.BUILT.resolve("plugins", "fairy-rules.jar");
    Path community = Launcher.BUILT.resolve("extras", "community-rules.jar");
    Path otherGame = Launcher.BUILT.resolve("extras", "janggi-alkkagi.jar");

    var check =
        new Launcher(folder)
            .run(
                "plugins",
                "check",
                catalogue.toString(),
                community.toString(),
                otherGame.toString());

    assertThat(check.out())
        .contains("annan: Random positions passed", "circe: Random positions passed")
        .doesNotContain("FAIL", "no lesson");
    assertThat(check.status()).isZero();
  }
}
