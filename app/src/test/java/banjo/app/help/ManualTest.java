package banjo.app.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  private static final Manual MANUAL = Manual.read(Path.of("../help"));

  static List<String> pages() {
    return MANUAL.pages().stream().map(Page::name).toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAPageAHeadingOrAnImageOfTheManual(String name) {
    Page page = MANUAL.page(name).orElseThrow();
    assertThat(page.links())
        .filteredOn(link -> !link.startsWith("https://"))
        .allMatch(link -> leadsSomewhere(page, link));
  }

  @Test
  void theIndexLinksToEveryPage() {
    List<Page> contents = MANUAL.contents(Locale.ENGLISH);
    assertThat(contents.getFirst().name()).isEqualTo(Manual.INDEX);
    assertThat(contents.getFirst().links())
        .containsAll(contents.stream().skip(1).map(page -> page.name() + ".md").toList());
  }

  @Test
  void aTranslatedPageTakesThePlaceOfTheEnglishOne() {
    var manual =
        new Manual(
            Path.of(""),
            List.of(Page.parse("a", "# One"), Page.parse("a.ja", "# 一"), Page.parse("b", "# Two")));
    assertThat(manual.contents(Locale.JAPANESE))
        .extracting(Page::title)
        .containsExactly("一", "Two");
    assertThat(manual.contents(Locale.KOREAN))
        .extracting(Page::title)
        .containsExactly("One", "Two");
  }

  @Test
  void markupStaysTextAndNoImageComesFromOutside() {
    Page page =
        Page.parse("a", "<img src=x> `<b>` ![far](https://example.invalid/a.png) ![up](../a.png)");
    assertThat(PageHtml.of(page, new Illustrations(MANUAL.folder())))
        .doesNotContain("<img", "<b>")
        .contains("&lt;img src=x&gt;", "far", "up");
  }

  private static boolean leadsSomewhere(Page from, String link) {
    if (link.startsWith("images/")) {
      return MANUAL.folder().resolve(link).toFile().isFile();
    }
    String[] parts = link.split("#", 2);
    return MANUAL.pages().stream()
        .filter(
            page -> parts[0].isEmpty() ? page.equals(from) : parts[0].equals(page.name() + ".md"))
        .anyMatch(page ->
            parts.length == 1
                || page.sections().stream().anyMatch(section -> section.anchor().equals(parts[1])));
  }
}
