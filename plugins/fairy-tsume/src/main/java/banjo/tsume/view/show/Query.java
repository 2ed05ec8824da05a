package banjo.tsume.view.show;

import banjo.api.text.Text;
import banjo.tsume.notation.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// What a user typed into a search field. Letter case, width, the two kana, spaces and hyphens make
/// no difference, and every word must be found.
public final class Query {
  private static final Pattern IGNORED = Pattern.compile("[\\h\\-‐_・]");

  private final List<String> words;

  public Query(String typed) {
    words = Spelling.words(typed).stream().map(Query::folded).toList();
  }

  /// Names in the form in which they are searched.
  public static String index(Stream<String> names) {
    return folded(names.collect(Collectors.joining("\n")));
  }

  /// A text in each language of the interface.
  public static Stream<String> translations(Text text) {
    return Stream.of(Locale.ENGLISH, Locale.JAPANESE, Locale.KOREAN).map(text::in);
  }

  public boolean matches(String index) {
    return words.stream().allMatch(index::contains);
  }

  /// Whether one of the names begins with what was typed.
  public boolean begins(String index) {
    String start = String.join("", words);
    return index.lines().anyMatch(name -> name.startsWith(start));
  }

  private static String folded(String text) {
    var folded = new StringBuilder();
    IGNORED
        .matcher(Spelling.id(text))
        .replaceAll("")
        .replace('×', 'x')
        .codePoints()
        .forEach(c -> folded.appendCodePoint(c >= 'ぁ' && c <= 'ゖ' ? c + 'ァ' - 'ぁ' : c));
    return folded.toString();
  }
}
