package banjo.tsume.notation;

import banjo.api.fairy.Kind;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Jotting.Manner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads a move in Western notation: `Sx53+/79`, `G(64)-82`, `P-7f`.
final class WesternMove {
  private static final Pattern PIECE = Pattern.compile("(n?)(\\+?[A-Z][A-Za-wyz]?|\\?)(\\+?)");
  private static final Pattern LETTERED = Pattern.compile("[1-9]\\d{0,2}[a-z]");

  private WesternMove() {}

  /// Takes a move, or takes nothing and gives null.
  static @Nullable Choice take(Scan scan) {
    int start = scan.position();
    Choice choice = move(scan);
    if (choice == null) {
      scan.moveTo(start);
    } else {
      JapaneseMove.skipRevelations(scan);
    }
    return choice;
  }

  private static @Nullable Choice move(Scan scan) {
    Matcher piece = scan.take(PIECE);
    if (piece == null) {
      return null;
    }
    Square from = JapaneseMove.origin(scan);
    boolean drops = from == null && scan.takeAny("*'");
    Square to = drops || scan.takeAny("-x×") ? square(scan) : null;
    if (to == null) {
      return null;
    }
    Manner manner = drops ? Manner.DROPS : scan.take("+") ? Manner.PROMOTES : Manner.MOVES;
    scan.take("=");
    Square reborn = scan.take("/") ? square(scan) : null;
    String kind = kind(piece.group(2), scan);
    if (kind == null) {
      return piece.group().equals("X") ? (_, _) -> new Move.Secret(to, reborn) : null;
    }
    var held = new Held(kind, !piece.group(1).isEmpty());
    return new Jotting(null, to, held, !piece.group(3).isEmpty(), "", manner, from, reborn);
  }

  private static @Nullable String kind(String letters, Scan scan) {
    return scan.rulebook().kinds().stream()
        .filter(kind -> kind.letter().equals(letters))
        .map(Kind::id)
        .findFirst()
        .orElseGet(() -> new Scan(letters, scan.rulebook()).masked("?"));
  }

  private static @Nullable Square square(Scan scan) {
    Matcher lettered = scan.take(LETTERED);
    return lettered == null ? scan.square() : Square.parse(lettered.group()).orElse(null);
  }
}
