package banjo.app.help;

import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/// The pages of the manual, in the order in which its index links to them.
record Manual(Path folder, List<Page> pages) {
  static final String INDEX = "README";
  private static final int MAX_MEGABYTES = 4;

  static Manual read(Path folder) {
    File[] files =
        Objects.requireNonNullElse(
            folder.toFile().listFiles((_, name) -> name.endsWith(".md")), new File[0]);
    List<Page> pages = Arrays.stream(files).sorted().map(Manual::page).toList();
    List<String> order = new Manual(folder, pages).page(INDEX).map(Page::links).orElse(List.of());
    Comparator<Page> byIndex =
        Comparator.comparing((Page page) -> !page.name().equals(INDEX))
            .thenComparing(page -> !order.contains(page.name() + ".md"))
            .thenComparingInt(page -> order.indexOf(page.name() + ".md"));
    return new Manual(folder, pages.stream().sorted(byIndex).toList());
  }

  Optional<Page> page(String name) {
    return pages.stream().filter(page -> page.name().equals(name)).findFirst();
  }

  /// A page in the user's language, as `alkkagi.ja.md`, or else in English.
  Optional<Page> page(String name, Locale locale) {
    return page(name + "." + locale.getLanguage()).or(() -> page(name));
  }

  /// One page for each topic.
  List<Page> contents(Locale locale) {
    return pages.stream()
        .filter(page -> !page.name().contains("."))
        .flatMap(page -> page(page.name(), locale).stream())
        .toList();
  }

  private static Page page(File file) {
    String name = file.getName().substring(0, file.getName().length() - ".md".length());
    try {
      return Page.parse(
          name, new String(SafeFile.read(file.toPath(), MAX_MEGABYTES), StandardCharsets.UTF_8));
    } catch (Refusal refusal) {
      return Page.parse(name, refusal.getMessage());
    }
  }
}
