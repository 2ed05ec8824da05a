package banjo.tsume.formats;

import banjo.api.fairy.Kind;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Names;
import banjo.tsume.notation.Numerals;
import banjo.tsume.notation.Scan;
import banjo.tsume.notation.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// Hands and lists of pieces in Japanese.
final class PieceText {
  static final String STONES = "●石";

  private static final Messages MESSAGES = new Messages(PieceText.class);
  private static final String GAPS = " \t,、・。";
  private static final Pattern REST = Pattern.compile("残り?駒?(?:全部|全て|すべて)?|\\*");
  private static final Pattern NONE = Pattern.compile("なし|無し?|ナシ|0|-");

  /// What a hand's text says.
  ///
  /// @param rest whether it also has the rest of the set
  record Holding(Hand hand, boolean rest) {}

  /// A piece of a list, or a stone if there is no piece.
  record Placed(Square square, @Nullable Piece piece) {}

  private PieceText() {}

  /// Reads `金二銀歩十二`, `角2 歩`, `なし` or `残り全部`.
  static Holding hand(String text, Rulebook rulebook) throws Refusal {
    String listed = REST.matcher(text).replaceFirst(" ");
    Hand hand = Hand.EMPTY;
    for (var held : pieces(listed, rulebook).entrySet()) {
      hand = Sizes.plus(hand, held.getKey(), held.getValue());
    }
    return new Holding(hand, !listed.equals(text));
  }

  /// Reads pieces with their counts, which stop just above what a hand can hold.
  static Map<Held, Integer> pieces(String text, Rulebook rulebook) throws Refusal {
    var scan = new Scan(text, rulebook);
    var pieces = new LinkedHashMap<Held, Integer>();
    for (scan.takeAll(GAPS); !scan.atEnd(); scan.takeAll(GAPS)) {
      if (scan.take(NONE) == null) {
        boolean neutral = scan.neutral();
        var piece = new Held(kind(scan, false), neutral);
        pieces.merge(piece, count(scan), (a, b) -> Math.min(a + b, Sizes.MAX_HELD + 1));
      }
    }
    return pieces;
  }

  private static int count(Scan scan) throws Refusal {
    int start = scan.position();
    scan.takeAll(" ×");
    String numeral = scan.takeAll(Numerals.KANJI + "0123456789");
    if (numeral.isEmpty()) {
      scan.moveTo(start);
      return 1;
    }
    scan.take("枚");
    if (Numerals.value(numeral) == 0) {
      throw new Refusal(MESSAGES.get("node.integer", Spelling.excerpt(numeral), 1, Sizes.MAX_HELD));
    }
    return Numerals.value(numeral);
  }

  /// Reads `17銀26角`, `5三銀、2五馬`, `55$金` or `44●`.
  static List<Placed> list(String text, Owner owner, Rulebook rulebook) throws Refusal {
    var scan = new Scan(text, rulebook);
    var list = new ArrayList<Placed>();
    for (scan.takeAll(GAPS); !scan.atEnd() && !scan.take("なし"); scan.takeAll(GAPS)) {
      boolean royal = scan.take("$");
      Square square = square(scan);
      Sizes.checkCount(list.size());
      scan.skipSpace();
      if (scan.takeAny(STONES)) {
        list.add(new Placed(square, null));
        continue;
      }
      royal |= scan.take("$");
      Owner whose = scan.neutral() ? Owner.NEUTRAL : owner;
      String kind = kind(scan, false);
      list.add(new Placed(square, new Piece(kind, whose, scan.take("+") || royal)));
    }
    if (!scan.atEnd()) {
      throw Lines.notUnderstood();
    }
    return list;
  }

  /// Reads `55 3三`.
  static List<Square> squares(String text, Rulebook rulebook) throws Refusal {
    var scan = new Scan(text, rulebook);
    var squares = new ArrayList<Square>();
    for (scan.takeAll(GAPS); !scan.atEnd(); scan.takeAll(GAPS)) {
      Sizes.checkCount(squares.size());
      squares.add(square(scan));
    }
    return squares;
  }

  private static Square square(Scan scan) throws Refusal {
    Square square = scan.square();
    if (square == null) {
      throw new Refusal(MESSAGES.get("square.digits", Spelling.excerpt(scan.rest())));
    }
    return square;
  }

  /// Takes a piece's name, or says which plugin has such a piece.
  static String kind(Scan scan, boolean inRow) throws Refusal {
    String kind = scan.kind(inRow);
    if (kind != null) {
      return kind;
    }
    String name = scan.atEnd() ? "" : Character.toString(scan.rest().codePointAt(0));
    if (scan.rulebook().pluginFor(name).isPresent()) {
      throw scan.rulebook().missing(name);
    }
    throw new Refusal(Spelling.unknown(MESSAGES.get("what.piece"), name, List.of()));
  }

  /// The one character of a piece in a diagram.
  static String symbol(String kind, Owner owner, Rulebook rulebook) {
    return rulebook
        .kind(kind)
        .map(Kind::symbol)
        .orElseGet(() -> Names.japanese(new Piece(kind, owner), rulebook).replace("n", ""));
  }

  /// Writes a hand that is not empty, with a count after each piece of which there are several.
  static String hand(
      Hand hand, Owner owner, IntFunction<String> numeral, String gap, Rulebook rulebook) {
    return hand.counts().entrySet().stream()
        .map(held ->
            (held.getKey().neutral() ? "n" : "")
                + symbol(held.getKey().kind(), owner, rulebook)
                + (held.getValue() > 1 ? numeral.apply(held.getValue()) : ""))
        .collect(Collectors.joining(gap));
  }
}
