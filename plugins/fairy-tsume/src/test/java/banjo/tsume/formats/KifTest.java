package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;
import static banjo.tsume.formats.Reading.faults;
import static banjo.tsume.formats.Reading.sfen;
import static banjo.tsume.formats.Reading.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import banjo.tsume.model.Stipulation;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// KIF, KI2 and BOD.
class KifTest {
  static final String BOARD =
      """
        ９ ８ ７ ６ ５ ４ ３ ２ １
      +---------------------------+
      | ・ ・ ・ ・v玉 ・ ・ ・ ・|一
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|二
      | ・ ・ ・ ・ 歩 ・ ・ ・ ・|三
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|四
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|五
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|六
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|七
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|八
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|九
      +---------------------------+
      """;
  private static final String BOD = "後手の持駒：なし\n" + BOARD + "先手の持駒：金\n";
  private static final String OPENING = "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n";

  @ParameterizedTest
  @ValueSource(strings = {"手合割：平手\n", "手合割：詰将棋\n", "手合割：その他\n", "手合割:平手　　\n", ""})
  void theDiagramWinsOverTheHandicapHeader(String header) throws Refusal {
    assertThat(sfen(PLAIN.one(header + BOD))).isEqualTo("4k4/9/4P4/9/9/9/9/9/9 b G 1");
  }

  @ParameterizedTest
  @CsvSource({
    "香落ち, lnsgkgsn1/1r5b1", "右香落ち, 1nsgkgsnl/1r5b1", "角落ち, lnsgkgsnl/1r7",
    "飛車落ち, lnsgkgsnl/7b1", "飛香落ち, lnsgkgsn1/7b1", "二枚落ち, lnsgkgsnl/9",
    "三枚落ち, lnsgkgsn1/9", "四枚落ち, 1nsgkgsn1/9", "五枚落ち, 2sgkgsn1/9",
    "左五枚落ち, 1nsgkgs2/9", "六枚落ち, 2sgkgs2/9", "左七枚落ち, 2sgkg3/9",
    "右七枚落ち, 3gkgs2/9", "八枚落ち, 3gkg3/9", "十枚落ち, 4k4/9",
    "2枚落ち, lnsgkgsnl/9", "飛落ち, lnsgkgsnl/7b1", "角落, lnsgkgsnl/1r7"
  })
  void knowsEveryHandicap(String name, String ranks) throws Refusal {
    assertThat(sfen(PLAIN.one("手合割：" + name)))
        .isEqualTo(ranks + "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
  }

  @Test
  void anUnknownHandicapIsNeverAnEvenGame() {
    assertThat(PLAIN.refusal("先手：甲\n手合割：金落ち\n1 ３四歩(33)")).contains("Line 2", "金落ち", "handicap");
    assertThat(PLAIN.refusal("手合割：その他\n1 ７六歩(77)")).contains("diagram is missing");
  }

  @ParameterizedTest
  @CsvSource({"金二銀歩十二, 2GS12P", "金二　銀　歩十二　, 2GS12P", "金２ 銀 歩12, 2GS12P", "歩二十一, 21P", "なし, -"})
  void readsAHandHoweverItIsSpaced(String hand, String expected) throws Refusal {
    assertThat(sfen(PLAIN.one(BOARD + "先手の持駒：" + hand))).endsWith(" b " + expected + " 1");
  }

  @Test
  void aCountAboveEighteenSurvivesBod() throws Refusal {
    String position = "4k4/9/9/9/9/9/9/9/9 b 21P 1";

    assertThat(Format.BOD.text(PLAIN.one(position), PLAIN.rulebook())).contains("歩二十一");
    assertThat(sfen(PLAIN.through(Format.BOD, PLAIN.one(position)))).isEqualTo(position);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "同　銀(31)",
        "同銀(31)",
        "同銀　(31)",
        "２二銀(31)",
        "22銀(31)   ( 0:01/00:00:01)+",
        "２二同銀(31)"
      })
  void readsEachSpellingOfAMove(String move) throws Refusal {
    assertThat(tree(PLAIN.one(OPENING + "4 " + move))).isEqualTo("7g7f 3c3d 8h2b+ 3a2b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"4 同　鏡(31)", "4 ２銀(31)", "4 二二銀(31)", "4 同　銀(31) x", "4", "4 ２二"})
  void anUnknownMoveIsNeverSkipped(String line) {
    assertThat(PLAIN.refusal(OPENING + line + "\n5 ４五角打")).contains("Line 5", line);
  }

  @Test
  void aMissingLineIsNoticed() {
    assertThat(PLAIN.refusal(OPENING + "5 ４五角打")).contains("Line 5", "Move 4 is due");
  }

  @Test
  void aRepeatedNumberIsReportedAndLosesNoMove() throws Refusal {
    Kifu kifu = PLAIN.one(OPENING + "3 同　銀(31)");

    assertThat(tree(kifu)).endsWith("8h2b+ 3a2b");
    assertThat(faults(kifu)).startsWith("Line 5: Move 4 is due");
  }

  @ParameterizedTest
  @ValueSource(strings = {"協力詰 53歩 +金, 51玉 #3", "title: 詰\ndefender: 5a:K", "N+山田\nPI\n+", "▲７六歩"})
  void aFewBytesOfShiftJisAreNotTakenForAnotherEncoding(String text) throws Refusal {
    assertThat(Encoding.text(text.getBytes(Charset.forName(Encoding.SHIFT_JIS)))).isEqualTo(text);
  }

  @Test
  void anUnknownEndingIsKept() throws Refusal {
    assertThat(tree(PLAIN.one(OPENING + "4 封じ手"))).endsWith("8h2b+ <封じ手>");
  }

  @Test
  void anIllegalMoveIsKeptAndExplained() throws Refusal {
    Kifu kifu = PLAIN.one(OPENING + "4 同　銀(31)\n5 ５五歩(57)\n6 ３三銀(22)");

    assertThat(tree(kifu)).endsWith("5g5e 2b3c");
    assertThat(faults(kifu)).startsWith("Line 6: 5五歩(57) is illegal.").hasLineCount(1);
  }

  @Test
  void aMoveOfNoPieceEndsItsLineAndSaysSo() throws Refusal {
    Kifu kifu = PLAIN.one(OPENING + "4 同　金(31)\n5 ４五角打\n変化：2手\n2 ８四歩(83)");

    assertThat(tree(kifu)).isEqualTo("7g7f 3c3d (8c8d) 8h2b+");
    assertThat(faults(kifu)).startsWith("Line 5: 同 金(31) cannot be played");
  }

  @Test
  void aVariationBranchesFromTheLatestLineThatHasItsNumber() throws Refusal {
    String text = OPENING + "変化：   2手\n2 ８四歩(83)\n3 ２六歩(27)\n変化：3手\n3 ６八銀(79)\n変化：1手\n1 ５六歩(57)";

    assertThat(tree(PLAIN.one(text))).isEqualTo("7g7f (5g5f) 3c3d (8c8d 2g2f (7i6h)) 8h2b+");
    assertThat(PLAIN.refusal(OPENING + "変化：9手")).contains("Line 5", "move 9");
  }

  @Test
  void keepsHeadersCommentsBookmarksAndTimes() throws Refusal {
    Kifu kifu =
        PLAIN.one(
            "# made by hand\n作品名:頭金\n作者：某\n発表誌：某誌\n発表年月：2026/1\n独自：値\n手数：1手詰\n"
                + BOD
                + "盤面反転\n*初形\n1 ５二金打 ( 1:02/00:01:02)\n*詰み\n*二行目\n&ここ\nまで1手詰");

    assertThat(kifu.headers().title()).isEqualTo("頭金");
    assertThat(kifu.headers().source()).isEqualTo("某誌 2026/1");
    assertThat(kifu.headers().get("独自")).isEqualTo("値");
    assertThat(kifu.problem().stipulation())
        .isEqualTo(Stipulation.TSUME.withPlies(OptionalInt.of(1)));
    assertThat(tree(kifu)).isEqualTo("{初形} G*5b {詰み 二行目} <詰み>");
    assertThat(kifu.end().bookmark()).isEqualTo("ここ");
    assertThat(kifu.end().time()).contains(Duration.ofSeconds(62));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "▲７六歩 △３四歩 ▲２二角成 △同　銀 ▲５八金右",
        "☗76歩☖34歩☗22角成☖同銀☗58金右",
        "▼7六歩　▽3四歩\n▼2二角成　▽同銀　▼5八金右"
      })
  void readsKi2WithAnySigns(String moves) throws Refusal {
    assertThat(tree(PLAIN.one(moves))).isEqualTo("7g7f 3c3d 8h2b+ 3a2b 4i5h");
  }

  @Test
  void anAmbiguousMoveIsNotGuessed() throws Refusal {
    Kifu kifu = PLAIN.one("▲５八金 △３四歩");

    assertThat(tree(kifu)).isEmpty();
    assertThat(faults(kifu)).contains("Line 1", "more than one move");
  }

  @Test
  void aDamagedDiagramIsRefusedAtItsLine() {
    assertThat(PLAIN.refusal(BOD.replace(" ・ 歩", " 歩"))).contains("Line 6", "8 squares");
    assertThat(PLAIN.refusal(BOD.replaceFirst(".*\\|四\n", ""))).contains("Line 7", "Rank 4");
    assertThat(PLAIN.refusal(BOD.replace("歩", "猫"))).contains("Line 6", "猫");
    assertThat(PLAIN.refusal(BOD.substring(0, BOD.indexOf("|五") + 2))).contains("5 ranks");
  }

  @ParameterizedTest
  @ValueSource(strings = {"☗先手", "알까기"})
  void shiftJisRefusesACharacterThatItLacks(String title) throws Refusal {
    Kifu kifu = PLAIN.one("作品名：" + title + "\n" + BOD);

    assertThatThrownBy(() -> Format.KIF.bytes(List.of(kifu), PLAIN.rulebook()))
        .hasMessageContainingAll(title.substring(0, 1), "kifu");
    assertThat(PLAIN.through(Format.KIFU, kifu).headers().title()).isEqualTo(title);
  }

  @Test
  void writesKifAsItsSpecificationShows() throws Refusal {
    Kifu kifu = PLAIN.one("先手：甲\n▲７六歩 △３四歩 ▲２二角成 △同銀 ▲４五角\nまで5手で先手の勝ち");

    assertThat(Format.KIF.text(kifu, PLAIN.rulebook()))
        .isEqualTo(
            """
            先手：甲
            手合割：平手
            手数----指手---------消費時間--
               1 ７六歩(77)
               2 ３四歩(33)
               3 ２二角成(88)
               4 同　銀(31)
               5 ４五角打
               6 投了
            まで5手で先手の勝ち
            """);
  }
}
