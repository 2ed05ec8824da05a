package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// Takes a generated plugin, with the tutorial's rule added, through build, check, install and
/// solve.
@Tag("windowless")
@DisabledOnOs(OS.WINDOWS)
class RuleTutorialIT {
  /// The Maven and the repository of this build, which has already fetched all that the project
  /// needs.
  private static final String MAVEN =
      "MAVEN_OPTS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' '%s/bin/mvn' -B '-Dmaven.repo.local=%s'"
          .formatted(System.getProperty("maven.home"), System.getProperty("maven.repository"));

  @Test
  void aGeneratedPluginBuildsPassesInstallsAndSolves(@TempDir Path folder) throws Exception {
    var banjo = new Launcher(folder);
    var page = new HelpPage("plugin-rule.md");
    List<String> commands = page.commands("banjo|mvn");
    banjo.type(commands.getFirst());
    page.writeFiles(folder);

    for (String command : commands.subList(1, commands.size() - 1)) {
      banjo.type(command.startsWith("mvn") ? MAVEN + command.substring("mvn".length()) : command);
    }

    assertThat(folder.resolve("my-rule/target/failsafe-reports/TEST-myrule.CheckIT.xml"))
        .content()
        .contains("my-rule: Random positions passed", "shoulder: Random positions passed");
    assertThat(commands.getLast()).isEqualTo("banjo solve shoulder.tsume");
    assertThat(banjo.run("solve", "--json", "shoulder.tsume").out())
        .containsIgnoringWhitespaces("\"solutions\": [\"L*2b\"]");
  }
}
