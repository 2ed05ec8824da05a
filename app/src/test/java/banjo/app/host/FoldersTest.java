package banjo.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
  @TempDir Path installation;

  @Test
  void eachSystemHasItsUsualPlace() {
    assertThat(folder(Map.of(), "Linux")).endsWithRaw(Path.of(".local/share/banjo"));
    assertThat(folder(Map.of("XDG_DATA_HOME", "/x"), "Linux")).endsWithRaw(Path.of("x/banjo"));
    assertThat(folder(Map.of(), "Mac OS X")).endsWithRaw(Path.of("Application Support/Banjo"));
    assertThat(folder(Map.of("APPDATA", "/r"), "Windows 11")).endsWithRaw(Path.of("r/Banjo"));
  }

  @Test
  void banjoHomeReplacesThemUnlessItIsEmpty() {
    assertThat(folder(Map.of("BANJO_HOME", "/b"), "Windows 11")).endsWithRaw(Path.of("b"));
    assertThat(folder(Map.of("BANJO_HOME", ""), "Linux")).endsWithRaw(Path.of("share/banjo"));
  }

  @Test
  void aPortableCopyKeepsThemInsideItself() throws IOException {
    Path portable = Files.createDirectory(installation.resolve("portable"));

    assertThat(folder(Map.of(), "Linux")).isEqualTo(portable);
    assertThat(folder(Map.of("BANJO_HOME", "/b"), "Linux")).endsWithRaw(Path.of("b"));
  }

  private Path folder(Map<String, String> variables, String system) {
    return Folders.of(installation, variables, system).user();
  }
}
