package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemFileTest {
  private static final String CLEAN =
      """
      format: 1
      goal: helpmate
      plies: 3
      attacker: 2c:G 2d:+R
      defender: 1a:K
      attacker-hand: S P2
      """;

  static Stream<String> typings() {
    return Stream.of(
        CLEAN,
        "\uFEFF" + CLEAN.replace("\n", "\r\n"),
        CLEAN.toUpperCase(Locale.ROOT),
        CLEAN.toLowerCase(Locale.ROOT),
        CLEAN.replace("3", "３").replace("2", "２").replace(":", "：").replace(" ", "　"),
        CLEAN.replace(": ", ":"),
        CLEAN.replace(": ", " :\t"),
        CLEAN.replace(":G", ": G"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace("\nplies", "\n plies").replace("\ndefender", "\n\tdefender"),
        CLEAN.replace("\nplies", "\n  plies"),
        CLEAN.indent(4),
        "```yaml\n" + CLEAN + "```\n",
        "# 問題\n---\n" + CLEAN.replace("3\n", "3  # 手\n"),
        CLEAN.replace("2c:G 2d:+R", "[2c:G, 2d:+R]").replace("S P2", "\n  - S\n  - 2P"),
        CLEAN.replace("S P2", "P, S, P").replace("attacker-hand", "attacker_hand"),
        CLEAN.replace("helpmate", "help-mate"),
        CLEAN.replace("2c:G 2d:+R", "2c:G\n  2d:+R"),
        CLEAN.replace("format: 1\n", "") + "defender-hand: rest\nrules: []\nneutral:",
        """
        // typed by hand
        {"format": 1, "goal": "helpmate", "plies": 3, "attacker": "2c:G 2d:+R",
        \t"defender": "1a:K", "attacker-hand": "S P2"}
        """);
  }

  @ParameterizedTest
  @MethodSource("typings")
  void aTypedFileReadsAsACleanOne(String typed) throws Refusal {
    Kifu kifu = Records.read(typed.getBytes(UTF_8), PLAIN.rulebook()).getFirst();

    assertThat(ProblemFile.write(kifu).replace("\"", "")).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pleis: 3              | Unknown field “pleis”. The nearest is “plies”.",
        "goal: helpmat         | The nearest is “helpmate”.",
        "rules: [anan]         | Unknown rule “anan”",
        "attacker: 5e:Q        | Unknown piece “Q”",
        "attacker: 10e:G       | 10e is not on the 9x9 board",
        "attacker: 5e:G 5e:S   | Two things stand on 5e",
        "attacker: 5eG         | “5eG” is not a square and a piece",
        "attacker-hand: +R     | +R cannot be in hand",
        "attacker-hand: P100   | at most 99",
        "plies: -1             | not a whole number",
        "plies: 3.5            | not a whole number",
        "plies: [3]            | A single value",
        "board: 100x9          | 1 to 99 files and 1 to 26 ranks",
        "board: 9x27           | 1 to 99 files and 1 to 26 ranks",
        "format: 2             | Update Banjo",
        "Defender: 2a:K        | given twice",
        "title: *star          | in quotes",
        "solution: 5e5         | “5e5” is not a move"
      })
  void anErrorGivesItsLineAndCause(String line, String cause) {
    assertThat(PLAIN.refusal("defender: 1a:K\n" + line)).startsWith("Line 2: ").contains(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.10", "007", "no", "Café", "알까기", "安南", "Problème n°1 – “x”", "詰", "é"})
  void aTitleStaysAsItWasTyped(String title) throws Refusal {
    Kifu kifu = PLAIN.one("title: " + title + "\n" + CLEAN);

    assertThat(kifu.headers().title()).isEqualTo(title);
    assertThat(PLAIN.through(Format.TSUME, kifu).headers().title()).isEqualTo(title);
  }

  @Test
  void theSideToMoveFollowsFromGoalAndLength() throws Refusal {
    assertThat(turn("goal: helpmate\nplies: 4")).isEqualTo(Side.DEFENDER);
    assertThat(turn("goal: helpselfmate\nplies: 4")).isEqualTo(Side.ATTACKER);
    assertThat(turn("goal: helpmate\nplies: 1\nretract: 1")).isEqualTo(Side.DEFENDER);
    assertThat(turn("plies: 4\nfirst: attacker")).isEqualTo(Side.ATTACKER);
  }

  private static Side turn(String fields) throws Refusal {
    return PLAIN.one(fields + "\ndefender: 1a:K").problem().diagram().turn();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sfen: k8/9/9/9/9/9/4p4/9/4K4 w g 1                   | 4k4/9/4P4/9/9/9/9/9/8K b G 1
          9/9/9/9/9/9/4p4/9/4K4 w g 1                          | 4k4/9/4P4/9/9/9/9/9/9 b G 1
          {sfen: k8/9/9/9/9/9/4p4/9/4K4 w g, first: defender}  | k8/9/9/9/9/9/4p4/9/4K4 w g 1
          {sfen: k8/9/9/9/9/9/4p4/9/4K4 w g, plies: 2}         | k8/9/9/9/9/9/4p4/9/4K4 w g 1
          {sfen: k8/9/9/9/9/9/4p4/9/4K4 w g, goal: helpmate}   | k8/9/9/9/9/9/4p4/9/4K4 w g 1
          sfen: k8/2S6/1G7/9/L8/9/9/9/8K w p 1                 | k8/2S6/1G7/9/L8/9/9/9/8K w p 1
          """)
  void whiteToMoveInAGamesPositionIsTheOneWhoMates(String text, String solved) throws Refusal {
    Kifu kifu = PLAIN.one(text);

    assertThat(Sfen.write(kifu.toSolve(PLAIN.rulebook()).diagram())).isEqualTo(solved);
    assertThat(kifu.problem().diagram().turn()).isEqualTo(Side.DEFENDER);
    assertThat(PLAIN.through(Format.TSUME, kifu).sort() == Kifu.Sort.POSITION)
        .isEqualTo(kifu.sort() == Kifu.Sort.POSITION);
  }

  @Test
  void sfenStandsInPlaceOfTheLists() throws Refusal {
    String sfen = "4k4/9/9/9/9/9/9/9/9 w G 1";

    assertThat(Reading.sfen(PLAIN.one("sfen: " + sfen))).isEqualTo(sfen);
    assertThat(PLAIN.refusal("sfen: " + sfen + "\nattacker: 5e:G"))
        .contains("Line 2", "in place of");
  }

  @ParameterizedTest
  @CsvSource({
    "neutral: 5e:P, neutral pieces",
    "attacker: 5e:G!, royal pieces",
    "stones: 5e, stones",
    "no-drop: 5e, no-drop squares",
    "board: 5x5, the 5x5 board",
    "zone: 2, promotion zone",
    "retract: 2, take back"
  })
  void aFormatThatWouldLoseSomethingSaysWhat(String field, String lost) throws Refusal {
    Kifu kifu = PLAIN.one("defender: 1a:K\n" + field);

    for (Format format : List.of(Format.KIF, Format.KI2, Format.BOD, Format.CSA, Format.JKF)) {
      assertThatThrownBy(() -> format.text(kifu, PLAIN.rulebook())).hasMessageContaining(lost);
    }
  }
}
