package banjo.tsume.formats;

import banjo.tsume.notation.Spelling;
import java.util.List;
import java.util.regex.Pattern;

/// Writes a header as lines of the form `name：value`.
final class HeaderLines {
  private static final Pattern PLAIN = Pattern.compile("\\p{L}[\\p{L}\\p{N}_+-]{0,39}");

  /// Names that would be read as something else than a header.
  private static final Pattern RESERVED =
      Pattern.compile(
          "手合割?|変化|中立|配置|盤面|持.|.*[駒方詰]|(?:攻方|受方|玉方|詰方|まで|迄|同).*|.*持ち?駒.*|"
              + MoveLines.LABELS
              + "|"
              + String.join("|", Legend.NAMES)
              + "|"
              + Records.YAML_FIELDS,
          Pattern.CASE_INSENSITIVE);

  /// Under these names, a value that starts like a hand or a list would be read as one.
  private static final String SIDES = ".*[方攻受玉].*|[先後上下]手";

  private static final Pattern PIECES =
      Pattern.compile("(?m)^[\\s:]*+(?:持ち?駒|\\$?\\d[-\\d]*+\\P{ASCII})");

  private HeaderLines() {}

  /// A line for each line of the value. A name that cannot open a line goes into 備考.
  static List<String> of(String name, String value) {
    String folded = Spelling.fold(name);
    boolean plain =
        PLAIN.matcher(folded).matches()
            && !RESERVED.matcher(folded).matches()
            && !(folded.matches(SIDES) && PIECES.matcher(Spelling.fold(value)).find());
    String start = plain ? name.strip() + "：" : "備考：" + name.replaceAll("\\R", " ") + "：";
    return value.lines().map(line -> start + line).toList();
  }

  static void write(Headers headers, StringBuilder out) {
    headers
        .all()
        .forEach((key, value) ->
            of(HeaderList.name(key), value).forEach(line -> out.append(line).append('\n')));
  }
}
