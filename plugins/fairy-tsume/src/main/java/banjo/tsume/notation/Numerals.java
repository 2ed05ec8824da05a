package banjo.tsume.notation;

/// Numbers from 1 to 99 in kanji.
public final class Numerals {
  /// Every character of such a number.
  public static final String KANJI = "一二三四五六七八九十";

  private Numerals() {}

  /// 21 as 二十一.
  public static String kanji(int number) {
    int tens = number / 10;
    return (tens > 1 ? figure(tens) : "") + (tens > 0 ? "十" : "") + figure(number % 10);
  }

  /// The number that a text spells in kanji or in one or two digits, or 0 if it spells none.
  public static int value(String text) {
    if (text.matches("\\d\\d?")) {
      return Integer.parseInt(text);
    }
    int ten = text.indexOf('十');
    int tens = ten < 0 ? 0 : ten == 0 ? 1 : digit(text.charAt(0));
    int number = tens * 10 + (ten == text.length() - 1 ? 0 : digit(text.charAt(ten + 1)));
    return kanji(number).equals(text) ? number : 0;
  }

  /// A digit as wide as a kanji.
  public static char wide(int digit) {
    return (char) ('０' + digit);
  }

  /// The value of 一 to 九, or 0 for any other character.
  static int digit(char character) {
    return (KANJI.indexOf(character) + 1) % 10;
  }

  private static String figure(int digit) {
    return digit == 0 ? "" : KANJI.substring(digit - 1, digit);
  }
}
