package banjo.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.board.Fonts;
import java.awt.Font;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Keeps the language files of every module in step.
class TranslationsTest {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("%(?:(\\d+)\\$)?[-+,0-9.]*([a-zA-Z%])");

  static Stream<Path> bundles() throws IOException {
    try (var files = Files.find(Path.of(".."), 14, (file, _) -> isEnglishBundle(file))) {
      return files.toList().stream();
    }
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void eachLanguageHasTheSameKeysAndPlaceholdersInTheBundledFont(Path file) throws IOException {
    Properties english = read(file);
    var font = new Font(Fonts.family(), Font.PLAIN, 1);
    for (String language : List.of("", "_ja", "_ko")) {
      Path other = file.resolveSibling("messages" + language + ".properties");
      Properties texts = read(other);
      assertThat(texts.stringPropertyNames())
          .as("%s", other)
          .hasSameElementsAs(english.stringPropertyNames());
      for (String key : texts.stringPropertyNames()) {
        String text = texts.getProperty(key);
        assertThat(placeholders(text))
            .as("%s in %s", key, other)
            .isEqualTo(placeholders(english.getProperty(key)));
        assertThat(font.canDisplayUpTo(text)).as("%s in %s", text, other).isEqualTo(-1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"alkkagi", "community-rules", "fairy-rules", "fairy-tsume", "janggi-alkkagi"})
  void eachPluginIsNamedAndDescribedInEachLanguage(String plugin) throws IOException {
    assertThat(read(Path.of("../plugins", plugin, "src/main/resources/META-INF/banjo.properties")))
        .containsKeys("name", "name.ja", "name.ko", "summary", "summary.ja", "summary.ko");
  }

  private static boolean isEnglishBundle(Path file) {
    return file.endsWith("messages.properties")
        && file.toString().replace('\\', '/').contains("/src/main/resources/banjo/");
  }

  /// Each placeholder as its argument's number and its conversion.
  private static Set<String> placeholders(String text) {
    var found = new HashSet<String>();
    int next = 1;
    for (Matcher match = PLACEHOLDER.matcher(text); match.find(); ) {
      if (!"%n".contains(match.group(2))) {
        found.add(
            (match.group(1) == null ? String.valueOf(next++) : match.group(1)) + match.group(2));
      }
    }
    return found;
  }

  private static Properties read(Path file) throws IOException {
    var texts = new Properties();
    try (var reader = Files.newBufferedReader(file)) {
      texts.load(reader);
    }
    return texts;
  }
}
