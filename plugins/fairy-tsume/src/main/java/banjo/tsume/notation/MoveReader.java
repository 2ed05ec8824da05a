package banjo.tsume.notation;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads moves in a position, whether in USI, Japanese or Western notation.
public final class MoveReader {
  /// What may stand between moves.
  public static final String GAPS = " \t\n,、。";

  private static final Messages MESSAGES = new Messages(MoveReader.class);
  private static final Pattern WORD = Pattern.compile("[^\\s,、。(){}\\[\\]|]{1,40}+");
  private static final Pattern CLOSE = Pattern.compile("(?:まで|迄)[-+\\d\\s]*+手?詰?");

  private MoveReader() {}

  /// One move, which may be illegal.
  public static Move move(Game game, String text, @Nullable Move previous) throws Refusal {
    var scan = new Scan(Spelling.fold(text), game.rulebook());
    Choice choice = take(scan);
    if (!scan.atEnd()) {
      throw misspelled(text);
    }
    return choice.in(game, previous);
  }

  /// A line of legal moves, perhaps with moves taken back before a `|`.
  public static Solution line(Game start, String text) throws Refusal {
    String folded = Spelling.fold(text);
    int bar = folded.indexOf('|');
    Game game = start;
    var retracted = new ArrayList<Retraction>();
    for (String word : Spelling.words(folded.substring(0, Math.max(bar, 0)))) {
      retracted.add(retraction(game, word));
      game = game.retract(retracted.getLast());
    }
    var moves = new ArrayList<Move>();
    var scan = new Scan(folded.substring(bar + 1), game.rulebook());
    while (hasMore(scan)) {
      int from = scan.position();
      Choice choice = take(scan);
      try {
        Move move = choice.in(game, moves.isEmpty() ? null : moves.getLast());
        game = game.play(move);
        moves.add(move);
      } catch (Refusal why) {
        throw new Refusal(MESSAGES.get("move.at", moves.size() + 1, scan.since(from), why.text()));
      }
    }
    return new Solution(retracted, moves);
  }

  /// Passes gaps and a closing まで, and says whether anything is left.
  public static boolean hasMore(Scan scan) {
    scan.takeAll(GAPS);
    if (scan.take(CLOSE) != null) {
      scan.takeAll(GAPS);
    }
    return !scan.atEnd();
  }

  /// Takes a move in any notation.
  public static Choice take(Scan scan) throws Refusal {
    int start = scan.position();
    Matcher word = scan.take(WORD);
    Optional<Move> usi = word == null ? Optional.empty() : Usi.parse(word.group());
    if (usi.isPresent()) {
      JapaneseMove.skipRevelations(scan);
      return (_, _) -> usi.get();
    }
    scan.moveTo(start);
    Choice choice = JapaneseMove.take(scan);
    if (choice == null) {
      choice = WesternMove.take(scan);
    }
    if (choice == null) {
      throw misspelled(scan.rest().split("\\s", 2)[0]);
    }
    return choice;
  }

  /// A move that can be taken back from this position, in any notation.
  public static Retraction retraction(Game game, String text) throws Refusal {
    String word = Spelling.fold(text);
    for (Retraction retraction : game.retractions()) {
      if (retraction.toString().equalsIgnoreCase(word) || spells(word, game, retraction)) {
        return retraction;
      }
    }
    throw new Refusal(MESSAGES.get("move.notBack", Spelling.excerpt(text)));
  }

  private static boolean spells(String word, Game game, Retraction retraction) throws Refusal {
    Square to = Names.destination(retraction.move());
    boolean elsewhere =
        (to != null && !word.contains(to.digits()))
            || (retraction.move() instanceof Move.Step step
                && !word.contains(step.from().digits()));
    for (Notation notation : Notation.values()) {
      if (!elsewhere && Spelling.fold(notation.retraction(game, retraction)).equals(word)) {
        return true;
      }
    }
    return false;
  }

  private static Refusal misspelled(String text) {
    return new Refusal(MESSAGES.get("move.spelling", Spelling.excerpt(text)));
  }
}
