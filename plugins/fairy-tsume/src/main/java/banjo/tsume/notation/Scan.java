package banjo.tsume.notation;

import banjo.api.fairy.Hiding;
import banjo.api.fairy.Kind;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Square;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A place in a line of Japanese text that [Spelling#fold] has folded. Each method takes what it
/// finds there, or else takes nothing.
public final class Scan {
  private static final Pattern WIDE_SQUARE = Pattern.compile("([1-9]\\d{0,2})-([1-9]\\d?)");
  private static final Map<String, String> SHOGI =
      Map.ofEntries(
          Map.entry("玉", "K"),
          Map.entry("王", "K"),
          Map.entry("飛", "R"),
          Map.entry("角", "B"),
          Map.entry("金", "G"),
          Map.entry("銀", "S"),
          Map.entry("桂", "N"),
          Map.entry("香", "L"),
          Map.entry("歩", "P"),
          Map.entry("龍", "+R"),
          Map.entry("竜", "+R"),
          Map.entry("馬", "+B"),
          Map.entry("全", "+S"),
          Map.entry("圭", "+N"),
          Map.entry("杏", "+L"),
          Map.entry("と", "+P"),
          Map.entry("成銀", "+S"),
          Map.entry("成桂", "+N"),
          Map.entry("成香", "+L"),
          Map.entry("飛車", "R"),
          Map.entry("桂馬", "N"),
          Map.entry("香車", "L"),
          Map.entry("と金", "+P"));

  private final String text;
  private final Rulebook rulebook;
  private int at;

  public Scan(String text, Rulebook rulebook) {
    this.text = text;
    this.rulebook = rulebook;
  }

  public Rulebook rulebook() {
    return rulebook;
  }

  public int position() {
    return at;
  }

  public void moveTo(int position) {
    at = position;
  }

  public boolean atEnd() {
    return at >= text.length();
  }

  /// What is left of the line.
  public String rest() {
    return text.substring(at);
  }

  /// What has been taken since a position.
  public String since(int position) {
    return text.substring(position, at);
  }

  /// Whether this word comes next.
  public boolean isAt(String word) {
    return text.startsWith(word, at);
  }

  /// Takes this word.
  public boolean take(String word) {
    boolean found = text.regionMatches(true, at, word, 0, word.length());
    at += found ? word.length() : 0;
    return found;
  }

  /// Takes one of these characters.
  public boolean takeAny(String characters) {
    boolean found = !atEnd() && characters.indexOf(text.charAt(at)) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  /// Takes a run of these characters, and gives it.
  public String takeAll(String characters) {
    int start = at;
    while (!atEnd() && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return since(start);
  }

  /// Takes what the pattern matches here.
  public @Nullable Matcher take(Pattern pattern) {
    Matcher match = pattern.matcher(text).region(at, text.length());
    if (!match.lookingAt()) {
      return null;
    }
    at = match.end();
    return match;
  }

  public void skipSpace() {
    takeAll(" \t");
  }

  /// Takes a square: `23`, `2三` or `12-3`.
  public @Nullable Square square() {
    if (at + 1 >= text.length() || text.charAt(at) < '1' || text.charAt(at) > '9') {
      return null;
    }
    char second = text.charAt(at + 1);
    boolean hyphen = second == '-' || text.startsWith("-", at + 2) || text.startsWith("-", at + 3);
    Matcher wide = hyphen ? take(WIDE_SQUARE) : null;
    if (wide != null) {
      return new Square(Integer.parseInt(wide.group(1)), Integer.parseInt(wide.group(2)));
    }
    int rank = second >= '1' && second <= '9' ? second - '0' : Numerals.digit(second);
    if (rank == 0) {
      return null;
    }
    at += 2;
    return new Square(text.charAt(at - 2) - '0', rank);
  }

  /// Takes the Japanese name of a piece, and gives the id of its kind. ▲ and △ are masked pieces.
  ///
  /// @param inRow whether each character is a piece of its own, as in a row of a diagram
  public @Nullable String kind(boolean inRow) {
    for (int length = Math.min(inRow ? 1 : 2, text.length() - at); length > 0; length--) {
      String id = SHOGI.get(text.substring(at, at + length));
      if (id != null) {
        at += length;
        return id;
      }
    }
    for (Kind kind : rulebook.kinds()) {
      if (take(Spelling.fold(kind.name().in(Locale.JAPANESE)))
          || take(Spelling.fold(kind.symbol()))) {
        return kind.id();
      }
    }
    return masked("▲△");
  }

  /// Takes one of these signs for a piece of unknown kind, and gives the id of its rule.
  @Nullable String masked(String signs) {
    for (Rulebook.Entry entry : rulebook.entries()) {
      if (entry.topic() instanceof Hiding rule
          && rule.hidden() == Hiding.Hidden.KIND
          && takeAny(signs)) {
        return entry.about().id();
      }
    }
    return null;
  }

  /// Takes the `n` that marks a neutral piece.
  public boolean neutral() {
    return takeAny("nN");
  }
}
