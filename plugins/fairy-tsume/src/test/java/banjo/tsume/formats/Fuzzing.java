package banjo.tsume.formats;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;

/// Damages well-formed texts at random. A reader may refuse the result, but must not fail in any
/// other way, and whatever it accepts must survive being saved.
public final class Fuzzing {
  private static final List<String> SCRAPS =
      List.of(
          "\n",
          " ",
          "　",
          "0",
          "1",
          "9",
          "99999999999",
          "-",
          "+",
          "*",
          "/",
          "|",
          "(",
          ")",
          "{",
          "}",
          "[",
          "]",
          "<",
          ">",
          ":",
          "：",
          ",",
          "#",
          "$",
          "'",
          "\"",
          "\\",
          "%",
          "~",
          "!",
          "v",
          "n",
          "x",
          "X",
          "K",
          "同",
          "成",
          "打",
          "不成",
          "十",
          "▲",
          "△",
          "●",
          "玉",
          "まで",
          "変化：1手\n",
          "持駒：",
          "攻方：",
          "受方：",
          "協力詰 ",
          "レトロ協力詰 -1+1手\n",
          "後手番\n",
          "手数＝1\n",
          "盤：3x3\n",
          "投了",
          "「",
          "」",
          "---\n",
          "😀",
          "\u0085",
          "\u2028",
          "\u001b");

  private final Reading reading;
  private final List<String> texts = new ArrayList<>();

  /// Starts from these records in every format that holds them.
  public Fuzzing(Reading reading, List<Kifu> records) {
    this.reading = reading;
    for (Kifu kifu : records) {
      for (Format format : Format.values()) {
        if (Losses.of(kifu.problem(), format, reading.rulebook()).isEmpty()) {
          try {
            texts.add(format.text(kifu, reading.rulebook()));
          } catch (Refusal refusal) {
            throw new AssertionError(refusal);
          }
        }
      }
    }
  }

  /// Also starts from this text.
  public Fuzzing and(String text) {
    texts.add(text);
    return this;
  }

  /// Tries so many texts, and fails with the shortest for each place that broke.
  public void run(long rounds) {
    var findings = new TreeMap<String, String>();
    for (long round = 0; round < rounds; round++) {
      String text = damaged(new Random(round * 0x9E3779B97F4A7C15L));
      try {
        attempt(text);
      } catch (RuntimeException | StackOverflowError | AssertionError failure) {
        String report = "\n" + text + "\n" + failure;
        findings.merge(place(failure), report, (a, b) -> a.length() <= b.length() ? a : b);
      }
    }
    assertThat(findings).isEmpty();
  }

  private static String place(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (frame.getClassName().startsWith("banjo.")) {
        return frame + String.valueOf(failure.getMessage()).replaceAll("(?s)^(\\[\\w+)?.*", "$1");
      }
    }
    return failure.toString();
  }

  private void attempt(String text) {
    List<Kifu> records;
    try {
      records = reading.all(text);
    } catch (Refusal refusal) {
      List.of(Locale.ENGLISH, Locale.JAPANESE, Locale.KOREAN).forEach(refusal.text()::in);
      return;
    }
    for (Kifu kifu : records) {
      for (Format format : Format.values()) {
        format.warnings(kifu, reading.rulebook()).forEach(warning -> warning.in(Locale.KOREAN));
        RoundTrip.check(reading, format, kifu);
      }
    }
  }

  private String damaged(Random random) {
    var text = new StringBuilder(texts.get(random.nextInt(texts.size())));
    for (int blows = 1 + random.nextInt(3); blows > 0 && !text.isEmpty(); blows--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + 1 + random.nextInt(random.nextBoolean() ? 2 : 40));
      String other = texts.get(random.nextInt(texts.size()));
      int from = random.nextInt(other.length());
      switch (random.nextInt(7)) {
        case 0 -> text.delete(at, end);
        case 1 -> text.insert(at, SCRAPS.get(random.nextInt(SCRAPS.size())));
        case 2 -> text.replace(at, at + 1, SCRAPS.get(random.nextInt(SCRAPS.size())));
        case 3 -> text.insert(at, text.substring(at, end));
        case 4 -> text.setCharAt(at, text.charAt(random.nextInt(text.length())));
        case 5 -> text.insert(text.lastIndexOf("\n", at) + 1, lineAt(other, from));
        default -> text.setLength(at);
      }
    }
    // A cut may have split a pair of surrogates, which no file can hold.
    return text.toString().replaceAll("\\p{Cs}", "");
  }

  private static String lineAt(String text, int at) {
    return text.substring(text.lastIndexOf('\n', at) + 1).lines().findFirst().orElse("") + "\n";
  }
}
