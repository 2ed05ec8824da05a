package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/// How a line of play ended.
///
/// @param word as KIF has it, such as 投了. A word that no specification lists is kept as it is.
public record Ending(String word) {
  private static final Messages MESSAGES = new Messages(Ending.class);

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
          new Known("反則勝ち", "ILLEGAL_ACTION"),
          new Known("反則負け", "ILLEGAL_MOVE"),
          new Known("入玉勝ち", "KACHI"),
          new Known("引き分け", "HIKIWAKE"),
          new Known("最大手数", "MAX_MOVES"),
          new Known("待った", "MATTA"),
          new Known("エラー", "ERROR"));

  /// The ending that CSA and JKF give this code.
  static Ending ofCode(String code) {
    String bare = code.replaceFirst("^[-+]", "").toUpperCase(Locale.ROOT);
    return new Ending(
        KNOWN.stream().filter(k -> k.code.equals(bare)).map(Known::word).findFirst().orElse(code));
  }

  /// Its code in CSA and JKF, if it has one.
  Optional<String> code() {
    return KNOWN.stream().filter(known -> known.word.equals(word)).map(Known::code).findFirst();
  }

  /// The ending in the user's language.
  public Text text() {
    return code().map(code -> MESSAGES.get("ending." + code)).orElse(Text.of(word));
  }
}
