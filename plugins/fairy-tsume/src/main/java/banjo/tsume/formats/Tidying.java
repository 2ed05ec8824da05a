package banjo.tsume.formats;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Mends the slips that stop typed text from being YAML: tabs and full-width spaces before a field,
/// a full-width colon or no space after it, and stray indentation. No line moves.
final class Tidying {
  private static final Pattern FIELD =
      Pattern.compile(
          "(\\h*+)(-\\h++)?([A-Za-zＡ-Ｚａ-ｚ][\\wＡ-Ｚａ-ｚ－-]*+)\\h*+[:：](?!//)\\h*+(.*)",
          Pattern.DOTALL);
  private static final Pattern PLACED = Pattern.compile("\\b(\\d{1,2}[A-Za-z]) ?: +");
  private static final Pattern BLOCK = Pattern.compile("[|>][-+\\d]*\\s*(#.*)?");

  private final Deque<Integer> levels = new ArrayDeque<>();
  private boolean opened;
  private int blockLevel = Integer.MAX_VALUE;

  private Tidying() {
    levels.push(0);
  }

  static String tidy(String text) {
    var tidying = new Tidying();
    var lines = new StringBuilder();
    text.lines().forEach(line -> lines.append(tidying.line(line)).append('\n'));
    return lines.toString();
  }

  private String line(String line) {
    if (line.isBlank()) {
      return "";
    }
    String body = line.replaceFirst("^\\h+", "");
    int indent = width(line.substring(0, line.length() - body.length()));
    if (indent > blockLevel) {
      return " ".repeat(indent) + body;
    }
    blockLevel = Integer.MAX_VALUE;
    Matcher field = FIELD.matcher(line);
    if (!field.matches()) {
      return " ".repeat(indent) + body.stripTrailing();
    }
    boolean item = field.group(2) != null;
    int level = item ? enterItem(indent) : enterField(indent);
    String value = PLACED.matcher(field.group(4).strip()).replaceAll("$1:");
    opened = value.isEmpty() || value.startsWith("#");
    if (BLOCK.matcher(value).matches()) {
      blockLevel = levels.element();
    }
    return " ".repeat(level) + (item ? "- " : "") + field.group(3) + ": " + value;
  }

  /// A field belongs to the deepest open mapping that is not right of it.
  private int enterField(int indent) {
    if (opened && indent > levels.element() + 1) {
      levels.push(indent);
    }
    while (levels.element() > indent) {
      levels.pop();
    }
    return levels.element();
  }

  private int enterItem(int indent) {
    while (levels.element() > indent) {
      levels.pop();
    }
    levels.push(indent + 2);
    return indent;
  }

  private static int width(String space) {
    return space.chars().map(c -> c == '\t' || c == '　' ? 2 : 1).sum();
  }
}
