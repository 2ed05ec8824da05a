package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.notation.Spelling;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/// Reads problems and games in any format. The content decides which it is.
public final class Records {
  /// Fields by which a problem file is known.
  static final String YAML_FIELDS = "format|title|goal|plies|rules|attacker|defender|sfen";

  private static final Messages MESSAGES = new Messages(Records.class);
  private static final int TELLING = 400;
  private static final Pattern TREE =
      Pattern.compile(
          "(?i)\\{|\\[\\s*+(?:\\{|$)|%YAML|(?:-\\s++\\{?)?(?:" + YAML_FIELDS + ")\\s*+:");
  private static final Pattern FIELD = Pattern.compile("(?:-\\s++)?[\"']?[A-Za-z][\\w -]*+[\"']?:");
  private static final Pattern JAPANESE =
      Pattern.compile("(?m)^(?:手合割|手数-|[先後上下]手の持|\\+---|[▲△☗☖]|攻方|受方|玉方|\\h*+1\\h++[１-９])");
  private static final Pattern CSA =
      Pattern.compile("(?i)V\\d|N[-+]|\\$\\w++:|PI(?:\\d|$|,)|P[1-9]\\s*+[-+*][^/]*+$|P[-+]\\d\\d");
  private static final Pattern USI =
      Pattern.compile(
          "(?i)(?:position|startpos|sfen)\\b|[+\\w]++(?:/[+\\w/]++(?:\\s|$)| [bw] [-\\w]++ \\d)");

  private static final Pattern FENCE = Pattern.compile("(?m)^\\h*+```\\w*+\\h*+$");
  private static final Pattern QUOTE = Pattern.compile("(?m)^(?:[>＞]\\h?)++");

  private Records() {}

  /// The records of a file, of which there is at least one.
  public static List<Kifu> read(Path file, Rulebook rulebook) throws Refusal {
    return read(Encoding.text(file), rulebook);
  }

  /// The records that these bytes hold, of which there is at least one.
  public static List<Kifu> read(byte[] bytes, Rulebook rulebook) throws Refusal {
    return read(Encoding.text(bytes), rulebook);
  }

  /// The records of a text, of which there is at least one.
  public static List<Kifu> read(String typed, Rulebook rulebook) throws Refusal {
    String text = unquoted(unfenced(Encoding.clean(typed)));
    if (text.indexOf('\0') >= 0) {
      throw new Refusal(MESSAGES.get("encoding.unreadable"));
    }
    var intake = new Intake(rulebook);
    String first = firstLine(text);
    if (TREE.matcher(first).lookingAt()) {
      trees(text, intake);
    } else if (USI.matcher(first).lookingAt()) {
      UsiReader.read(text, intake);
    } else if (CSA.matcher(first).lookingAt()) {
      CsaReader.read(text, intake);
    } else if (FIELD.matcher(first).lookingAt() && !JAPANESE.matcher(text).find()) {
      trees(text, intake);
    } else {
      SheetReader.read(text, intake);
    }
    return intake.records();
  }

  /// These records, unless there are none.
  public static List<Kifu> some(List<Kifu> records) throws Refusal {
    if (records.isEmpty()) {
      throw new Refusal(MESSAGES.get("nothing"));
    }
    return List.copyOf(records);
  }

  /// Text that is copied from Markdown, with blank lines for its fences.
  private static String unfenced(String text) {
    return text.stripLeading().startsWith("```") ? FENCE.matcher(text).replaceAll("") : text;
  }

  /// Text that is quoted from a mail, without the marks that open every line.
  private static String unquoted(String text) {
    boolean quoted =
        text.lines().allMatch(line -> line.isBlank() || QUOTE.matcher(line).lookingAt());
    return quoted ? QUOTE.matcher(text).replaceAll("") : text;
  }

  /// The start of the first line that is not blank and no comment in any format.
  private static String firstLine(String text) throws Refusal {
    return text.lines()
        .map(Spelling::bare)
        .filter(
            line -> !line.isEmpty() && "#';/".indexOf(line.charAt(0)) < 0 && !line.equals("---"))
        .findFirst()
        .map(line -> Spelling.fold(line.substring(0, Math.min(line.length(), TELLING))))
        .orElseThrow(() -> new Refusal(MESSAGES.get("empty")));
  }

  private static void trees(String text, Intake intake) throws Refusal {
    for (Node document : Yaml.documents(text)) {
      for (Node item : document.items()) {
        if (item.fields().stream().allMatch(field -> Headers.COMMON.contains(field.id()))) {
          throw item.error(MESSAGES.get("diagram.missing"));
        }
        intake.add(
            JkfReader.accepts(item)
                ? JkfReader.read(item, intake)
                : ProblemFile.read(item, intake));
      }
    }
  }
}
