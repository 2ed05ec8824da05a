package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Numerals;
import banjo.tsume.notation.Spelling;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/// The opening positions, with their names in KIF and JKF and the squares that each leaves empty.
enum Handicap {
  EVEN("平手", "HIRATE", ""),
  LANCE("香落ち", "KY", "1a"),
  RIGHT_LANCE("右香落ち", "KY_R", "9a"),
  BISHOP("角落ち", "KA", "2b"),
  ROOK("飛車落ち", "HI", "8b"),
  ROOK_LANCE("飛香落ち", "HIKY", "8b 1a"),
  TWO("二枚落ち", "2", "8b 2b"),
  THREE("三枚落ち", "3", "8b 2b 1a"),
  FOUR("四枚落ち", "4", "8b 2b 1a 9a"),
  FIVE("五枚落ち", "5", "8b 2b 1a 9a 8a"),
  LEFT_FIVE("左五枚落ち", "5_L", "8b 2b 1a 9a 2a"),
  SIX("六枚落ち", "6", "8b 2b 1a 9a 2a 8a"),
  LEFT_SEVEN("左七枚落ち", "7_L", "8b 2b 1a 9a 2a 8a 3a"),
  RIGHT_SEVEN("右七枚落ち", "7_R", "8b 2b 1a 9a 2a 8a 7a"),
  EIGHT("八枚落ち", "8", "8b 2b 1a 9a 2a 8a 3a 7a"),
  TEN("十枚落ち", "10", "8b 2b 1a 9a 2a 8a 3a 7a 4a 6a");

  private static final Messages MESSAGES = new Messages(Handicap.class);
  private static final Pattern COUNT = Pattern.compile("\\d\\d?(?=枚)");
  private static final List<Diagram> DIAGRAMS = diagrams();

  private final String word;
  private final String code;
  private final String removed;

  Handicap(String word, String code, String removed) {
    this.word = word;
    this.code = code;
    this.removed = removed;
  }

  private static List<Diagram> diagrams() {
    try {
      Diagram even = Sfen.read(Sfen.OPENING);
      return Arrays.stream(values()).map(handicap -> handicap.applyTo(even)).toList();
    } catch (Refusal e) {
      throw new IllegalStateException(e);
    }
  }

  private Diagram applyTo(Diagram even) {
    var pieces = new HashMap<>(even.pieces());
    removed().forEach(pieces::remove);
    return even.withPieces(pieces).withTurn(this == EVEN ? Side.ATTACKER : Side.DEFENDER);
  }

  static Optional<Handicap> of(Diagram diagram) {
    int index = DIAGRAMS.indexOf(diagram);
    return index < 0 ? Optional.empty() : Optional.of(values()[index]);
  }

  /// The handicap whose name, in one of its spellings, this is.
  static Handicap named(String name, Function<Handicap, String> spelling) throws Refusal {
    for (Handicap handicap : values()) {
      String known = spelling.apply(handicap);
      if (loosely(known).equalsIgnoreCase(loosely(name))) {
        return handicap;
      }
    }
    List<String> known = Arrays.stream(values()).map(spelling).toList();
    throw new Refusal(Spelling.unknown(MESSAGES.get("what.handicap"), name, known));
  }

  /// 二枚落ち is also written 2枚落, and 飛車落ち 飛落ち.
  private static String loosely(String name) {
    return COUNT
        .matcher(name.replace("落ち", "落").replace("飛車", "飛"))
        .replaceFirst(count -> Numerals.kanji(Integer.parseInt(count.group())));
  }

  String word() {
    return word;
  }

  String code() {
    return code;
  }

  List<Square> removed() {
    return Spelling.words(removed).stream().flatMap(word -> Square.parse(word).stream()).toList();
  }

  Diagram diagram() {
    return DIAGRAMS.get(List.of(values()).indexOf(this));
  }
}
