package banjo.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  private final List<String> notices = new CopyOnWriteArrayList<>();

  @TempDir Path home;

  @Test
  void surviveARestart() {
    Settings settings = open(home.resolve("new"));
    settings.put("recent", "C:\\詰将棋 = #1\n알까기");
    settings.put("gone", "soon");
    settings.remove("gone");
    settings.flush();

    assertThat(open(home.resolve("new")).get("recent")).contains("C:\\詰将棋 = #1\n알까기");
    assertThat(open(home.resolve("new")).get("gone")).isEmpty();
    assertThat(notices).isEmpty();
  }

  @Test
  void twoCopiesKeepEachOthersChanges() {
    Settings first = open(home);
    Settings second = open(home);
    first.put("theme", "dark");
    second.put("language", "ko");
    first.flush();
    second.flush();

    assertThat(open(home).get("theme")).contains("dark");
    assertThat(open(home).get("language")).contains("ko");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\0\0\0\0", "format=1\nzoom=\\u12", "format=?"})
  void aDamagedFileIsKeptAndTheUserIsTold(String damage) throws IOException {
    Files.writeString(file(), damage);

    Settings settings = open(home);
    settings.put("theme", "dark");
    settings.flush();

    assertThat(open(home).get("theme")).contains("dark");
    assertThat(notices).singleElement().asString().contains("damaged");
    File[] kept = home.toFile().listFiles((_, name) -> name.contains("damaged"));
    assertThat(Files.readString(kept[0].toPath())).isEqualTo(damage);
  }

  @Test
  void aFileSavedByNotepadIsRead() throws IOException {
    Files.writeString(file(), "\uFEFFformat=1\r\nlanguage=ja\r\n");

    assertThat(open(home).get("language")).contains("ja");
  }

  @Test
  void aNewerBanjosFileIsLeftAsItIs() throws IOException {
    Files.writeString(file(), "format=2\ntheme=neon\n");

    Settings settings = open(home);
    settings.put("theme", "dark");
    settings.flush();

    assertThat(file()).hasContent("format=2\ntheme=neon\n");
    assertThat(notices).singleElement().asString().contains("newer Banjo");
  }

  @Test
  void whereNothingCanBeSavedTheyHoldForNowAndTheUserIsToldOnce() throws IOException {
    Settings settings = open(Files.createFile(home.resolve("file")).resolve("home"));
    settings.put("theme", "dark");
    settings.flush();
    settings.put("zoom", "2");
    settings.flush();

    assertThat(settings.get("theme")).contains("dark");
    assertThat(notices).singleElement().asString().contains("only until you quit");
  }

  private Path file() {
    return home.resolve("settings.properties");
  }

  private Settings open(Path folder) {
    return new Settings(folder, text -> notices.add(text.in(Locale.ENGLISH)));
  }
}
