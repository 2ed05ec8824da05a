package banjo.tsume.formats;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/// What a record says about itself. The four that every format has go by English names; any other
/// goes by its name in KIF, such as 先手 or 発表年月.
public record Headers(SequencedMap<String, String> all) {
  public static final String TITLE = "title";
  public static final String AUTHOR = "author";
  public static final String SOURCE = "source";
  public static final String NOTES = "notes";
  public static final Headers NONE = new Headers(new LinkedHashMap<>());

  static final List<String> COMMON = List.of(TITLE, AUTHOR, SOURCE, NOTES);

  /// Drops blank values.
  public Headers {
    var kept = new LinkedHashMap<>(all);
    kept.values().removeIf(String::isBlank);
    all = Collections.unmodifiableSequencedMap(kept);
  }

  /// A header's value, or the empty string.
  public String get(String key) {
    return all.getOrDefault(key, "");
  }

  /// These headers with one set, or removed if the value is blank.
  public Headers with(String key, String value) {
    var changed = new LinkedHashMap<>(all);
    changed.put(key, value);
    return new Headers(changed);
  }

  /// The title of a problem, or else of a game.
  public String title() {
    return all.getOrDefault(TITLE, get("表題"));
  }

  public String author() {
    return get(AUTHOR);
  }

  /// The source, or else where and when the problem was published.
  public String source() {
    return all.getOrDefault(SOURCE, (get("発表誌") + " " + get("発表年月")).strip());
  }

  public String notes() {
    return get(NOTES);
  }
}
