package banjo.tsume.notation;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/// Makes allowance for the ways in which people type.
public final class Spelling {
  private static final Messages MESSAGES = new Messages(Spelling.class);
  private static final Pattern GAPS = Pattern.compile("[\\s,、]+");
  private static final int QUOTED = 60;

  private Spelling() {}

  /// The text with ordinary digits, letters and spaces for full-width ones, and no space around it.
  public static String fold(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 128) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
      }
    }
    return text.strip();
  }

  /// The text with no space around it, not even the no-break space of a web page.
  public static String bare(String text) {
    return text.replace('\u00A0', ' ').strip();
  }

  /// A name as an id is spelled: folded, in lower case, with hyphens between its words.
  public static String id(String name) {
    return fold(name).toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
  }

  /// The folded words of a text, which spaces or commas separate.
  public static List<String> words(String text) {
    return GAPS.splitAsStream(fold(text)).filter(word -> !word.isEmpty()).toList();
  }

  /// As much of a user's text as a message can quote.
  public static String excerpt(String text) {
    String line = text.strip().lines().findFirst().orElse("");
    return line.codePointCount(0, line.length()) <= QUOTED
        ? line
        : line.substring(0, line.offsetByCodePoints(0, QUOTED)) + "…";
  }

  /// Says that a name is unknown, and which known name is nearest to it.
  ///
  /// @param what the sort of thing, such as "field"
  public static Text unknown(Text what, String name, Collection<String> known) {
    String typed = excerpt(name);
    return known.stream()
        .min(Comparator.comparingInt(candidate -> distance(id(typed), id(candidate))))
        .map(nearest -> MESSAGES.get("unknown.nearest", what, typed, nearest))
        .orElseGet(() -> MESSAGES.get("unknown", what, typed));
  }

  /// How many letters must be added, dropped, changed or swapped to turn one word into another.
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
