package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnthologyTest {
  private static final String PROBLEM = "協力詰 53歩 +金, 51玉 #1\n";

  @TempDir Path folder;

  @Test
  void opensAFolderInTheOrderOfItsNumbersAndNamesWhatFailed() throws IOException, Refusal {
    Files.createDirectories(folder.resolve("more"));
    Files.writeString(folder.resolve("p10.fmi"), PROBLEM);
    Files.writeString(folder.resolve("p2.FMI"), PROBLEM + PROBLEM);
    Files.writeString(folder.resolve("more/a.kif"), "「頭金」" + PROBLEM);
    Files.writeString(folder.resolve("bad.kif"), "hello");
    Files.writeString(folder.resolve("._p2.kif"), "left by macOS");
    Files.writeString(folder.resolve("photo.png"), "not a record");

    Anthology all = Anthology.open(folder, PLAIN.rulebook());

    assertThat(all.items())
        .extracting(Anthology.Item::name)
        .containsExactly("頭金", "p2 1", "p2 2", "p10");
    assertThat(all.failures())
        .singleElement()
        .matches(text -> text.in(Locale.ENGLISH).startsWith("bad.kif: Line 1"));
    assertThat(all.items().getFirst().words()).contains("helpmate", "頭金");
  }

  @Test
  void anEmptyFolderSaysSo() {
    assertThatThrownBy(() -> Anthology.open(folder, PLAIN.rulebook()))
        .hasMessageContaining("no files");
  }
}
