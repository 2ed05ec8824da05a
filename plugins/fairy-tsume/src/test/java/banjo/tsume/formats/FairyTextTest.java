package banjo.tsume.formats;

import static banjo.tsume.formats.KifTest.BOARD;
import static banjo.tsume.formats.Reading.PLAIN;
import static banjo.tsume.formats.Reading.faults;
import static banjo.tsume.formats.Reading.sfen;
import static banjo.tsume.formats.Reading.tree;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.tsume.model.Goal;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// fm's line and diagram, and the lists that people type.
class FairyTextTest {
  private static final String POSITION = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "協力詰 53歩 +金, 51玉 #3",
        "ばか詰53歩+金,51玉+*#3",
        "; a comment\n/an option\n「頭金」協力詰　５３歩　＋金，５１玉　＃３",
        "協力詰 3手\n攻方：53歩　持駒：金\n受方：51玉",
        "協力詰３手\n攻方:5三歩 持駒金\n玉方:5一玉 持駒 残り全部",
        "攻方 53歩\n受方 51王\n持駒 金\nばか詰 3手",
        "協力詰 3手\n攻方持駒 金\n受方持駒 残り全部\n攻方：53歩\n受方：51玉",
        "協力詰 3手\n受方：51玉\n攻方：53歩\n持駒：金",
        "協力詰 3手 攻方：53歩 持駒：金 受方：51玉",
        "協力詰 3手\n攻方：53歩、持駒：金／受方：51玉",
        "> 協力詰 3手\n> 攻方：53歩　持駒：金\n>\n> 受方：51玉",
        "【協力詰 3手】\n攻方：53歩　持駒：金\n受方：51玉",
        "協力詰（3手）\n攻方：53歩　持駒：金\n受方：51玉",
        "協力詰：3手\n攻方：53歩　持駒：金\n受方：51玉",
        "種類：ばか詰 3手\n攻方：53歩　持駒：金\n受方：51玉\n\u001A",
        "3手協力詰\n攻方：53歩　持駒：金\n受方：51玉",
        "第1問 協力詰 3手\n某作\n攻方：53歩　持駒：金\n受方：51玉",
        "ルール：協力詰\n手数：3\n攻方：53歩　持駒：金\n受方：51玉",
        "協力詰 3手\n" + BOARD + "持駒：金",
        "協力詰 3手\n持駒：飛2 角2 金3 銀4 桂4 香4 歩17\n" + BOARD + "持駒：金"
      })
  void readsEachWayOfTypingOneProblem(String text) throws Refusal {
    Kifu kifu = PLAIN.one(text);

    assertThat(sfen(kifu)).isEqualTo(POSITION);
    assertThat(kifu.problem().stipulation().goal()).isEqualTo(Goal.HELPMATE);
    assertThat(kifu.problem().stipulation().plies()).hasValue(3);
  }

  @Test
  void ofTwoBoardsSideBySideTheLeftIsRead() throws Refusal {
    String two =
        BOARD
            .lines()
            .map(row -> row + "    " + (row.endsWith("二") ? row.replace("・|", "金|") : row))
            .collect(Collectors.joining("\n"));

    Kifu kifu =
        PLAIN.one(
            "協力詰 1手"
                + " ".repeat(26)
                + "詰上り\n"
                + two
                + "\n持駒：金"
                + " ".repeat(27)
                + "持駒：なし\n\n52金 まで 1手");

    assertThat(sfen(kifu)).isEqualTo(POSITION);
    assertThat(tree(kifu)).isEqualTo("G*5b");
  }

  @Test
  void aFinalPositionIsPassedOverAndTheNextProblemIsNot() throws Refusal {
    String problem = BOARD + "持駒：金\n";

    assertThat(PLAIN.all(problem + "\n詰上り\n" + BOARD + "持駒：なし\n\n" + problem))
        .extracting(Reading::sfen)
        .containsExactly(POSITION, POSITION);
  }

  @Test
  void readsFmsMarks() throws Refusal {
    assertThat(ProblemFile.write(PLAIN.one("協力自玉詰 17銀26角55$金44● +角2歩, 23玉33石 +0 #4")))
        .contains(
            "goal: helpselfmate",
            "1g:S 2f:B 5e:G!",
            "stones: 3c 4d",
            "B2 P",
            "defender-hand: none");
  }

  @Test
  void eachSolutionAfterTheFirstStartsFromTheDiagram() throws Refusal {
    Kifu kifu = PLAIN.one("協力詰 53歩 +金, 51玉 #3\n解答\n52金 まで 1手\n52歩成 同玉 53金 まで 3手");

    assertThat(tree(kifu)).isEqualTo("G*5b (5c5b+ 5a5b G*5c)");
    assertThat(faults(kifu)).isEmpty();
  }

  @Test
  void aSolutionThatIsShorterThanItSaysIsReported() throws Refusal {
    assertThat(faults(PLAIN.one("協力詰 53歩 +金, 51玉 #3\n52金 まで 3手"))).contains("Line 2", "3 moves");
  }

  @Test
  void aTextOfManyProblemsGivesEachItsOwnHeading() throws Refusal {
    List<Kifu> records =
        PLAIN.all(
            """
            「一」
            協力詰 1手
            攻方：53歩 持駒：金
            受方：51玉
            52金 まで 1手

            「二」
            自玉詰 2手
            攻方：19王
            受方：11玉
            「三」協力詰 14歩 +角, 23玉 #3
            """);

    assertThat(records).extracting(kifu -> kifu.headers().title()).containsExactly("一", "二", "三");
    assertThat(records)
        .extracting(kifu -> kifu.problem().diagram().pieces().size())
        .containsOnly(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "猫又協力詰 53歩 +金, 51玉 #3",
        "猫又協力詰 3手\n攻方：53歩\n受方：51玉",
        "協力詰 3手（猫又）\n攻方：53歩\n受方：51玉",
        "ルール：猫又協力詰\n攻方：53歩\n受方：51玉",
        "ルール：猫又\n攻方：53歩\n受方：51玉",
        "条件：猫又詰 3手\n" + BOARD
      })
  void anUnknownRuleIsNeverDropped(String text) {
    assertThat(PLAIN.refusal(text)).contains("Line 1", "Unknown rule “猫又”");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "攻方：53",
        "攻方：53猫",
        "攻方：5歩",
        "功方：53歩",
        "攻方：歩53",
        "攻方：53歩 持駒：竜",
        "攻方：51金",
        "特駒：金",
        "先手：53歩 52金"
      })
  void aSlipInAListLosesNoPieceInSilence(String line) {
    assertThat(PLAIN.refusal("協力詰 3手\n受方：51玉\n" + line)).contains("Line 3");
  }

  @Test
  void writesAProblemForABlog() throws Refusal {
    Kifu kifu = PLAIN.one("「頭金」協力詰 53歩 +金, 51玉 #1\n52金");

    assertThat(Format.TEXT.text(kifu, PLAIN.rulebook()))
        .isEqualTo("「頭金」\n協力詰 1手\n" + BOARD + "持駒：金\n\n52金 まで 1手\n");
    assertThat(Format.FM.text(kifu, PLAIN.rulebook())).isEqualTo("「頭金」協力詰 53歩 +金, 51玉 #1");
  }
}
