package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;
import static banjo.tsume.formats.Reading.faults;
import static banjo.tsume.formats.Reading.sfen;
import static banjo.tsume.formats.Reading.tree;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// CSA, SFEN, USI and JKF.
class MachineFormatsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "V2.2\nPI\n+\n+7776FU\nT3\n-3334FU\n+8822UM\n",
        "'comment\nV3.0\nN+a, b\nPI,+,+7776FU,T0.5,-3334FU,+8822UM",
        "pi\n+\n+7776fu\n-3334fu\n+8822um",
        "position startpos moves 7g7f 3c3d 8h2b+",
        "startpos moves 7G7F 3C3D\n8H2B+",
        "sfen " + Sfen.OPENING + " moves 7g7f 3c3d 8h2b+",
        "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL  b  -  moves  7g7f 3c3d 8h2b+",
        """
        {"header": {}, "moves": [{},
          {"move": {"from": {"x": 7, "y": 7}, "to": {"x": 7, "y": 6}, "piece": "FU", "color": 0}},
          {"move": {"to": {"x": 3, "y": 4}, "piece": "FU"}},
          {"move": {"from": {"x": 8, "y": 8}, "to": {"x": 2, "y": 2}, "piece": "KA", "promote": true}}]}
        """
      })
  void theContentDecidesTheFormat(String text) throws Refusal {
    Kifu kifu = PLAIN.one(text);

    assertThat(sfen(kifu)).isEqualTo(Sfen.OPENING);
    assertThat(tree(kifu)).isEqualTo("7g7f 3c3d 8h2b+");
    assertThat(faults(kifu)).isEmpty();
  }

  @Test
  void csaPlacesSinglePiecesAndTheRest() throws Refusal {
    assertThat(sfen(PLAIN.one("P-51OU\nP+53FU00KI\nP-00AL\n+")))
        .isEqualTo("4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
    assertThat(sfen(PLAIN.one("PI82HI22KA\n-"))).startsWith("lnsgkgsnl/9/").endsWith(" w - 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "PI;+;+7776XX            | Line 3  | XX",
        "PI;+;+776FU;-3334FU     | Line 3  | +776FU",
        "PI82KA;-                | Line 1  | bishop",
        "V2;P1 *  * -OU;+        | Line 2  | 3 squares",
        "startpos moves 7g7f 3c3 | Line 1  | “3c3” is not a move",
        "4k4/9/9 x - 1           | Line 1  | b or w",
        "4k4/8/9 b - 1           | Rank 2  | 8 squares",
        "4k4/9/4X4 b - 1         | Line 1  | X4",
        "4k4/9/9 b K 1           | Line 1  | K",
        "{\"moves\": [{},;{\"mov\": {}}]} | Line 2 | “move”",
        "{\"initial\": {\"preset\": \"9\"}} | Line 1 | handicap",
        "{\"header\": {},;\"moves\": [ | Line 2 | JSON"
      })
  void saysWhereAndWhyItStops(String lines, String place, String cause) {
    assertThat(PLAIN.refusal(lines.replace(';', '\n'))).contains(place, cause);
  }

  @Test
  void aCsaMoveOfTheWrongPieceOrSideIsAFault() throws Refusal {
    assertThat(faults(PLAIN.one("PI\n+\n+7776KI"))).contains("Line 3", "No such piece");
    assertThat(faults(PLAIN.one("PI\n+\n+7776FU\n+2726FU"))).contains("Line 4", "turn");
  }

  @Test
  void aUsiMoveOffTheBoardIsAFault() throws Refusal {
    assertThat(faults(PLAIN.one("startpos moves 7g7z"))).contains("7g7z cannot be played");
    assertThat(faults(PLAIN.one("startpos moves pao*5e"))).contains("pao*5e cannot be played");
  }

  @Test
  void anEndingThatKifCannotSpellIsWrittenAsASuspension() throws Refusal {
    assertThat(tree(PLAIN.through(Format.KIF, PLAIN.one("PI\n+\n+7776FU\n%T3"))))
        .isEqualTo("7g7f <中断>");
  }

  @Test
  void aCommentKeepsItsIndentAndATitleItsLines() throws Refusal {
    Kifu kifu = PLAIN.one("「一」\u2028「二」\n▲７六歩\n*a\n*  b");

    assertThat(PLAIN.through(Format.JKF, kifu).end().comment()).isEqualTo("a\n  b");
    assertThat(PLAIN.through(Format.FM, kifu).headers().title()).isEqualTo("一\n二");
  }

  @Test
  void anSfenOfOneRankIsKnownWithoutItsSlashes() throws Refusal {
    assertThat(PLAIN.one("3R8 b - 1").problem().diagram().board().size()).isEqualTo("12x1");
  }

  @Test
  void writesCsaAndUsi() throws Refusal {
    Kifu kifu = PLAIN.one("先手：甲\n1 ７六歩(77) (0:03/0:00:03)\n*よし\n2 投了");

    assertThat(Format.CSA.text(kifu, PLAIN.rulebook()))
        .isEqualTo("'CSA encoding=UTF-8\nV3.0\nN+甲\nPI\n+\n+7776FU\nT3\n'*よし\n%TORYO\n");
    assertThat(Format.USI.text(kifu, PLAIN.rulebook()))
        .isEqualTo("position sfen " + Sfen.OPENING + " moves 7g7f");
  }
}
