package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.StipulationReader;
import banjo.tsume.notation.Stipulations;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// The one-line form of the solver fm: `「title」対面協力詰 14歩 +角, 23玉 #3`.
final class FmLine {
  private static final Messages MESSAGES = new Messages(FmLine.class);

  /// The stipulation, the attacker's pieces, the defender's, and the length. No title.
  private static final Pattern LINE =
      Pattern.compile(
          "([^:,#]{0,80}?詰め?(?:将棋)?(?: ?\\d{1,7}手| ?\\([^()]{1,40}\\)| ?受先){0,4}+)"
              + "\\s*+([$\\d+][^,#]*+)?,([^#]*+)(?:#\\s*+(\\d++)\\s*+手?([^;]*+))?(?:;.*)?");

  private FmLine() {}

  static boolean matches(String line) {
    return LINE.matcher(line).matches();
  }

  static void read(String line, Setup setup, Rulebook rulebook) throws Refusal {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches() || parts.group(3).contains(",")) {
      throw new Refusal(MESSAGES.get("fm.shape"));
    }
    String length = parts.group(4) == null ? "" : " " + parts.group(4) + "手 " + parts.group(5);
    setup.state(StipulationReader.read(parts.group(1) + length, rulebook));
    side(Side.ATTACKER, parts.group(2) == null ? "" : parts.group(2), setup, rulebook);
    side(Side.DEFENDER, parts.group(3), setup, rulebook);
  }

  private static void side(Side side, String text, Setup setup, Rulebook rulebook) throws Refusal {
    String[] parts = text.split("\\+", 2);
    setup.place(Owner.of(side), PieceText.list(parts[0], Owner.of(side), rulebook));
    if (parts.length > 1) {
      setup.hand(side, PieceText.hand(parts[1], rulebook));
    }
  }

  static String write(Kifu kifu, Rulebook rulebook) {
    Diagram diagram = kifu.problem().diagram();
    Stipulation asked = kifu.problem().stipulation();
    var out = new StringBuilder();
    Intent.beside(kifu.headers())
        .with(Headers.TITLE, "")
        .all()
        .forEach((key, value) ->
            HeaderLines.of(HeaderList.name(key), value)
                .forEach(line -> out.append(";" + line + "\n")));
    String title = kifu.headers().get(Headers.TITLE);
    out.append(title.isEmpty() ? "" : "「" + title.replace("\n", "」\n「") + "」");
    out.append(stipulation(kifu.problem(), rulebook)).append(' ');
    out.append(pieces(diagram, Side.ATTACKER, rulebook));
    if (!diagram.attackerHand().isEmpty()) {
      out.append(" +").append(hand(diagram.attackerHand(), Side.ATTACKER, rulebook));
    }
    out.append(", ").append(pieces(diagram, Side.DEFENDER, rulebook));
    Hand hand = diagram.hand(Side.DEFENDER);
    if (!hand.equals(diagram.withHands(diagram.attackerHand(), Hand.EMPTY, true).box())) {
      out.append(" +").append(hand.isEmpty() ? "0" : hand(hand, Side.DEFENDER, rulebook));
    }
    asked.plies().ifPresent(plies -> out.append(" #").append(plies));
    return out.toString();
  }

  /// The stipulation without its length, which closes the line.
  private static String stipulation(Problem problem, Rulebook rulebook) {
    OptionalInt plies = problem.stipulation().plies();
    String words = Stipulations.text(problem, rulebook).in(Locale.JAPANESE);
    return plies.isPresent() ? words.replace(" " + plies.getAsInt() + "手", "") : words;
  }

  private static String pieces(Diagram diagram, Side side, Rulebook rulebook) {
    var names = new TreeMap<Square, String>();
    diagram
        .pieces()
        .forEach((square, piece) -> {
          if (piece.owner() == Owner.of(side)) {
            String symbol = PieceText.symbol(piece.kind(), piece.owner(), rulebook);
            names.put(square, (Losses.isCrowned(piece) ? "$" : "") + symbol);
          }
        });
    if (side == Side.ATTACKER) {
      diagram.stones().forEach(square -> names.put(square, "●"));
    }
    return names.entrySet().stream()
        .map(entry -> entry.getKey().digits() + entry.getValue())
        .collect(Collectors.joining());
  }

  private static String hand(Hand hand, Side side, Rulebook rulebook) {
    return PieceText.hand(hand, Owner.of(side), Integer::toString, "", rulebook);
  }
}
