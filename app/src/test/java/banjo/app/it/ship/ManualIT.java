package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Follows each page of the manual as a new user would, in an empty folder.
@Tag("windowless")
@DisabledOnOs(OS.WINDOWS)
class ManualIT {
  /// The tutorials, which build something, have tests of their own.
  static List<HelpPage> pages() throws IOException {
    var pages = new ArrayList<HelpPage>();
    for (String name : Launcher.BUILT.resolve("help").toFile().list()) {
      if (name.matches("(?!plugin-).*\\.md") && !new HelpPage(name).commands().isEmpty()) {
        pages.add(new HelpPage(name));
      }
    }
    assertThat(pages).contains(new HelpPage("command-line.md"), new HelpPage("plugins.md"));
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsCommandsWork(HelpPage page, @TempDir Path folder) throws Exception {
    page.follow(new Launcher(folder));
  }
}
