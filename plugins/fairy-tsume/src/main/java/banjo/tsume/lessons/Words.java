package banjo.tsume.lessons;

import banjo.api.text.Text;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// An author's text: one string for every reader, or one for each language.
///
/// @param byLanguage by language code, none of them blank. One string for all is under [#ENGLISH].
public record Words(Map<String, String> byLanguage) implements Text {
  public static final String ENGLISH = "en";
  private static final Pattern ACCENTED = Pattern.compile("\\P{IsHan}\\p{M}+");
  public static final Words NONE = new Words(Map.of());

  public Words {
    var kept = new TreeMap<>(byLanguage);
    // Text pasted from slides and PDFs has line ends of every kind.
    kept.replaceAll((_, words) -> words.replaceAll("\\R", "\n"));
    kept.replaceAll((_, words) -> composed(words));
    kept.values().removeIf(String::isBlank);
    byLanguage = Collections.unmodifiableMap(kept);
  }

  /// Joins the accents that macOS stores apart. Nothing else is normalised, since that would
  /// replace the variant kanji in people's names.
  private static String composed(String words) {
    return ACCENTED
        .matcher(words)
        .replaceAll(match ->
            Matcher.quoteReplacement(Normalizer.normalize(match.group(), Normalizer.Form.NFC)));
  }

  /// The same words for every reader.
  public static Words of(String words) {
    return new Words(Map.of(ENGLISH, words));
  }

  public boolean isEmpty() {
    return byLanguage.isEmpty();
  }

  /// Whether every reader gets the same string.
  public boolean isPlain() {
    return isEmpty() || (byLanguage.size() == 1 && byLanguage.containsKey(ENGLISH));
  }

  /// In the reader's language, or else in English, or else in whichever there is.
  @Override
  public String in(Locale locale) {
    String words = byLanguage.getOrDefault(locale.getLanguage(), byLanguage.get(ENGLISH));
    return words != null ? words : byLanguage.values().stream().findFirst().orElse("");
  }

  /// These words as a reader of one language has rewritten them. The other translations stay,
  /// unless the text was erased.
  public Words rewritten(Locale locale, String words) {
    if (isPlain() || words.isBlank()) {
      return of(words);
    }
    var changed = new TreeMap<>(byLanguage);
    changed.put(locale.getLanguage(), words);
    return new Words(changed);
  }
}
