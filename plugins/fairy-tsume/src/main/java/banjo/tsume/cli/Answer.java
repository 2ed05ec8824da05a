package banjo.tsume.cli;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// What a subcommand has to say of one record: fields for programs, and lines for people.
final class Answer {
  final SequencedMap<String, @Nullable Object> fields = new LinkedHashMap<>();
  private final StringJoiner lines = new StringJoiner("\n");

  void line(String line) {
    lines.add(line);
  }

  String text() {
    return lines.toString();
  }
}
