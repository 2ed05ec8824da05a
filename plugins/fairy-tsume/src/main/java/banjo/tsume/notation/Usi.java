package banjo.tsume.notation;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads moves as machines spell them, in extended USI. It checks the spelling only; to read moves
/// in a position, in any notation, use [MoveReader].
public final class Usi {
  private static final Messages MESSAGES = new Messages(Usi.class);
  private static final String SQUARE = "([1-9]\\d{0,2}[a-z])";
  private static final String REBORN = "(?:/" + SQUARE + ")?";
  private static final String KIND = "(~?)(\\+?[a-z][a-z0-9-]*)";
  private static final Pattern STEP = pattern(SQUARE + SQUARE + "(\\+?)" + REBORN);
  private static final Pattern DROP = pattern(KIND + "\\*" + SQUARE);
  private static final Pattern SECRET = pattern("-x|x" + SQUARE + REBORN);
  private static final Pattern UNCAPTURE = pattern("(" + STEP.pattern() + ")x" + KIND);

  private Usi() {}

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  /// One move, such as `7g7f`, `pao*5e` or `5d5c+/7i`.
  public static Move move(String text) throws Refusal {
    return parse(Spelling.fold(text))
        .orElseThrow(() -> new Refusal(MESSAGES.get("move.spelling", Spelling.excerpt(text))));
  }

  /// Moves with spaces between them.
  public static List<Move> moves(String text) throws Refusal {
    var moves = new ArrayList<Move>();
    for (String word : Spelling.words(text)) {
      moves.add(move(word));
    }
    return moves;
  }

  /// A move taken back, such as `3c2bx+P`.
  ///
  /// @param turn the side to move after that move, who owns the piece that it restores
  public static Retraction retraction(String text, Side turn) throws Refusal {
    Matcher match = UNCAPTURE.matcher(Spelling.fold(text));
    if (!match.matches()) {
      return new Retraction(move(text), null);
    }
    Owner owner = match.group(6).isEmpty() ? Owner.of(turn) : Owner.NEUTRAL;
    return new Retraction(move(match.group(1)), new Piece(kind(match.group(7)), owner));
  }

  /// A solution, perhaps with moves taken back before a `|`.
  ///
  /// @param turn the side to move in the diagram
  public static Solution solution(String text, Side turn) throws Refusal {
    String folded = Spelling.fold(text);
    int bar = folded.indexOf('|');
    var retracted = new ArrayList<Retraction>();
    for (String word : Spelling.words(folded.substring(0, Math.max(bar, 0)))) {
      retracted.add(retraction(word, retracted.size() % 2 == 0 ? turn : turn.opponent()));
    }
    return new Solution(retracted, moves(folded.substring(bar + 1)));
  }

  /// The id of a kind that was typed in any case: `+R`, `pao`.
  public static String kind(String typed) {
    boolean letter = typed.length() == (typed.startsWith("+") ? 2 : 1);
    return letter ? typed.toUpperCase(Locale.ROOT) : typed.toLowerCase(Locale.ROOT);
  }

  static Optional<Move> parse(String word) {
    Matcher match = STEP.matcher(word);
    if (match.matches()) {
      boolean promotes = !match.group(3).isEmpty();
      return Optional.of(
          new Move.Step(square(match, 1), square(match, 2), promotes, optional(match, 4)));
    }
    if (match.usePattern(DROP).matches()) {
      var piece = new Held(kind(match.group(2)), !match.group(1).isEmpty());
      return Optional.of(new Move.Drop(piece, square(match, 3)));
    }
    return match.usePattern(SECRET).matches()
        ? Optional.of(new Move.Secret(optional(match, 1), optional(match, 2)))
        : Optional.empty();
  }

  private static Square square(Matcher match, int group) {
    return Square.parse(match.group(group)).orElseThrow();
  }

  private static @Nullable Square optional(Matcher match, int group) {
    return match.group(group) == null ? null : square(match, group);
  }
}
