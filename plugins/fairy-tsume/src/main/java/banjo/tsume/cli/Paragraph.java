package banjo.tsume.cli;

import java.util.List;

/// Lays moves out in lines that fit a terminal.
final class Paragraph {
  private static final int COLUMNS = 80;

  private Paragraph() {}

  /// The words after a lead, with later lines indented as far as the lead is wide.
  static String of(String lead, List<String> words) {
    var out = new StringBuilder(lead);
    int indent = width(lead);
    int column = indent;
    for (String word : words) {
      if (column > indent && column + 1 + width(word) > COLUMNS) {
        out.append('\n').repeat(' ', indent);
        column = indent;
      }
      String spaced = column > indent ? " " + word : word;
      out.append(spaced);
      column += width(spaced);
    }
    return out.toString();
  }

  /// The text, padded to so many columns.
  static String padded(String text, int columns) {
    return text + " ".repeat(Math.max(0, columns - width(text)));
  }

  /// Japanese and Korean characters take two columns.
  static int width(String text) {
    return text.codePoints().map(c -> c < 0x2500 ? 1 : 2).sum();
  }
}
