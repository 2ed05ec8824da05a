package banjo.api.text;

import java.util.Arrays;
import java.util.Locale;

/// Words that are put into a language only when they are shown. They are always plain text, never
/// markup.
@FunctionalInterface
public interface Text {
  /// These words in the given language, or in English where there is no translation.
  String in(Locale locale);

  /// Words that are the same in every language, such as a user's own.
  static Text of(String words) {
    return _ -> words;
  }

  /// Words in the three languages of the interface.
  static Text of(String english, String japanese, String korean) {
    return locale ->
        switch (locale.getLanguage()) {
          case "ja" -> japanese;
          case "ko" -> korean;
          default -> english;
        };
  }

  /// Fills the placeholders (`%s`, `%2$s`) as [String#format] does. An argument that is itself a
  /// `Text` is put into the same language.
  default Text with(Object... arguments) {
    return locale ->
        String.format(
            locale,
            in(locale),
            Arrays.stream(arguments).map(a -> a instanceof Text t ? t.in(locale) : a).toArray());
  }
}
