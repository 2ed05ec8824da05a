package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/// Headers under their names in KIF, as a reader meets them. A name that comes again adds a line.
final class HeaderList {
  private static final Messages MESSAGES = new Messages(HeaderList.class);
  private static final Map<String, String> JAPANESE =
      Map.of(Headers.TITLE, "作品名", Headers.AUTHOR, "作者", Headers.SOURCE, "出典", Headers.NOTES, "備考");

  private final SequencedMap<String, StringBuilder> values = new LinkedHashMap<>();

  private @Nullable Refusal doubt;

  /// A header's name in KIF.
  static String name(String key) {
    return JAPANESE.getOrDefault(key, key);
  }

  private static String key(String name) {
    return Headers.COMMON.stream().filter(key -> name(key).equals(name)).findFirst().orElse(name);
  }

  void add(String name, String value) throws Refusal {
    values.computeIfAbsent(key(name), _ -> new StringBuilder()).append(value.strip()).append('\n');
    if (values.size() > Intake.MAX_HEADERS) {
      throw new Refusal(MESSAGES.get("limit.headers", Intake.MAX_HEADERS));
    }
  }

  /// Notes why one of these headers would be wrong on a problem.
  void doubt(Refusal why) {
    doubt = doubt == null ? why : doubt;
  }

  void checkFitForProblem() throws Refusal {
    if (doubt != null) {
      throw doubt;
    }
  }

  void addAll(HeaderList others) throws Refusal {
    doubt = doubt == null ? others.doubt : doubt;
    for (var other : others.values.entrySet()) {
      add(other.getKey(), other.getValue().toString());
    }
  }

  boolean has(String name) {
    return values.containsKey(key(name));
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  boolean sharesName(HeaderList others) {
    return others.values.keySet().stream().anyMatch(values::containsKey);
  }

  Headers headers() {
    var all = new LinkedHashMap<String, String>();
    values.forEach((key, value) -> all.put(key, value.toString().strip()));
    return new Headers(all);
  }
}
