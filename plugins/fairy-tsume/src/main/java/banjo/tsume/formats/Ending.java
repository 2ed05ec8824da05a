package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.notation.Numerals;
import banjo.tsume.notation.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/// How a line of play ended.
///
/// @param word as KIF has it, such as 投了. A word that no specification lists is kept as it is.
public record Ending(String word) {
  /// What is taken for an ending where a move could stand.
  static final Pattern IN_TEXT =
      Pattern.compile("(?![同仝]|[" + Numerals.KANJI + "]{2})\\p{L}[\\p{L} _-]{0,30}+");

  private static final Messages MESSAGES = new Messages(Ending.class);

  private static final String FOUL = "ILLEGAL_ACTION";

  private record Known(String word, String code) {}

  private static final List<Known> KNOWN =
      List.of(
          new Known("投了", "TORYO"),
          new Known("中断", "CHUDAN"),
          new Known("詰み", "TSUMI"),
          new Known("不詰", "FUZUMI"),
          new Known("千日手", "SENNICHITE"),
          new Known("持将棋", "JISHOGI"),
          new Known("切れ負け", "TIME_UP"),
          new Known("時間切れ", "TIME_UP"),
          new Known("反則勝ち", FOUL),
          new Known("反則負け", "ILLEGAL_MOVE"),
          new Known("入玉勝ち", "KACHI"),
          new Known("引き分け", "HIKIWAKE"),
          new Known("最大手数", "MAX_MOVES"),
          new Known("待った", "MATTA"),
          new Known("エラー", "ERROR"));

  /// The ending that CSA and JKF give this code. The sign of a foul names the side that made it.
  ///
  /// @param turn the side to move at the end
  static Ending ofCode(String code, Side turn) {
    String upper = code.toUpperCase(Locale.ROOT);
    String bare =
        upper.equals(sign(turn) + FOUL) ? "ILLEGAL_MOVE" : upper.replaceFirst("^[-+]", "");
    return new Ending(
        KNOWN.stream().filter(k -> k.code.equals(bare)).map(Known::word).findFirst().orElse(code));
  }

  /// The ending in what follows the length on a closing line, such as `で先手の勝ち`.
  static Optional<Ending> ofSummary(String summary) {
    String words = summary.replaceFirst("^で", "").replaceFirst("^[先後上下]手の", "");
    if (words.contains("時間切れ")) {
      return Optional.of(new Ending("切れ負け"));
    }
    if (words.matches("詰[みめ]?。?|勝ち")) {
      return Optional.of(new Ending(words.equals("勝ち") ? "投了" : "詰み"));
    }
    return Optional.of(new Ending(words)).filter(_ -> summary.matches("で\\p{L}.*"));
  }

  /// Its word in Japanese text, where only letters can be told from a move.
  String inText() {
    return IN_TEXT.matcher(Spelling.fold(word)).matches() ? word : "中断";
  }

  /// The words for a closing line.
  String summary(Side turn, boolean handicap) {
    List<String> names = handicap ? List.of("下手", "上手") : List.of("先手", "後手");
    String mover = turn == Side.ATTACKER ? names.getFirst() : names.getLast();
    String other = turn == Side.ATTACKER ? names.getLast() : names.getFirst();
    return switch (word) {
      case "投了" -> other + "の勝ち";
      case "切れ負け", "時間切れ" -> "時間切れにより" + other + "の勝ち";
      case "反則勝ち", "反則負け", "入玉勝ち" -> mover + "の" + word;
      default -> inText();
    };
  }

  /// Its code in CSA and JKF. Play that ends in a way that they do not know is suspended.
  String code(Side turn) {
    String code = code().orElse(word.matches("[A-Z_]+") ? word : "CHUDAN");
    return code.equals(FOUL) ? sign(turn.opponent()) + FOUL : code;
  }

  private static String sign(Side side) {
    return side == Side.ATTACKER ? "+" : "-";
  }

  private Optional<String> code() {
    return KNOWN.stream().filter(known -> known.word.equals(word)).map(Known::code).findFirst();
  }

  /// The ending in the user's language.
  public Text text() {
    return code().map(code -> MESSAGES.get("ending." + code)).orElse(Text.of(word));
  }
}
