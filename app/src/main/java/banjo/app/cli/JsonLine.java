package banjo.app.cli;

import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/// A result as one line of JSON. The mapper is made only if a command prints one.
final class JsonLine {
  private static final JsonMapper MAPPER = new JsonMapper();

  private JsonLine() {}

  static String of(Map<String, ?> fields) {
    return MAPPER.writeValueAsString(fields);
  }
}
