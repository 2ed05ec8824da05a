package banjo.tsume.view.tour;

import banjo.api.text.Text;
import banjo.tsume.lessons.Words;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Turns a text into an author's words, which hold nothing of the plugin that wrote it.
public final class Translations {
  private Translations() {}

  public static Words of(Text text) {
    return new Words(
        Stream.of(Locale.ENGLISH, Locale.JAPANESE, Locale.KOREAN)
            .collect(Collectors.toMap(Locale::getLanguage, text::in)));
  }
}
