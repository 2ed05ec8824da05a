package banjo.community;

import static banjo.tsume.cases.Installed.RULES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.cases.Case;
import banjo.tsume.cases.Installed;
import banjo.tsume.formats.Chance;
import banjo.tsume.formats.Format;
import banjo.tsume.formats.Fuzzing;
import banjo.tsume.formats.Kifu;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.formats.Reading;
import banjo.tsume.formats.RoundTrip;
import banjo.tsume.game.Game;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Unseen;
import banjo.tsume.notation.MoveReader;
import banjo.tsume.notation.Notation;
import banjo.tsume.notation.StipulationReader;
import banjo.tsume.notation.Usi;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/// Notation and the text formats under every rule. Only this module's tests see them all.
class FairyRecordsTest {
  private static final Reading READING = new Reading(RULES);

  static Stream<String> rules() {
    return RULES.entries().stream()
        .filter(entry -> entry.topic() instanceof Rule)
        .map(entry -> entry.about().id());
  }

  private static Kifu problem(String id, long seed) throws Refusal {
    var chance = new Chance(seed, RULES);
    return chance.problem(ordinary -> under(id, ordinary, chance));
  }

  private static Problem under(String id, Problem problem, Chance chance) {
    Diagram diagram = problem.diagram();
    Side side = chance.among(List.of(Side.values()));
    Problem placed =
        problem.with(diagram.with(chance.square(diagram.board()), new Piece(id, Owner.of(side))));
    return switch (RULES.rule(id).orElseThrow()) {
      case FairyPiece _ -> placed;
      case Hiding rule when rule.hidden() == Hiding.Hidden.KIND -> placed;
      case Hiding rule -> {
        String kind = rule.hidden() == Hiding.Hidden.PLACE ? "N" : null;
        yield problem.with(diagram.withUnseen(List.of(new Unseen(id, side, kind))));
      }
      default -> problem.with(problem.stipulation().withRules(List.of(id)));
    };
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aFormatHoldsTheRuleOrRefusesIt(String id) throws Refusal {
    for (long seed = 0; seed < Long.getLong("seeds", 2); seed++) {
      Kifu kifu = problem(id, seed * 1000 + id.hashCode());
      var holding = new ArrayList<Format>();
      for (Format format : Format.values()) {
        if (RoundTrip.check(READING, format, kifu)) {
          holding.add(format);
        }
      }
      assertThat(holding).contains(Format.TSUME, Format.TEXT);
      assertThat(holding).isSubsetOf(Format.TSUME, Format.TEXT, Format.FM);
      Game start = Game.of(kifu.problem(), RULES);
      for (Notation notation : Notation.values()) {
        String text = notation.solution(start, kifu.mainLine());
        assertThat(MoveReader.line(start, text)).as(text).isEqualTo(kifu.mainLine());
      }
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "fuzz", matches = "\\d+")
  void damagedTextIsRefusedOrReadWhole() throws Refusal {
    var records = new ArrayList<Kifu>();
    for (String id : rules().toList()) {
      records.add(problem(id, id.hashCode()));
    }
    new Fuzzing(READING, records).run(Long.getLong("fuzz"));
  }

  @Test
  void readsPublishedSolutionsInJapanese() throws IOException, Refusal {
    for (Case published : Case.outside("published").toList()) {
      String japanese = published.row().path("solution_ja").asString("");
      if (!japanese.isEmpty() && published.expect().has("solutions")) {
        assertThat(published.expect().path("solutions").valueStream().map(JsonNode::asString))
            .as(published.id())
            .contains(MoveReader.line(published.game(), japanese).toString());
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rules: anti-circe; attacker: 5d:S 3i:G; defender: 5c:P  | 5d5c+/7i | 53銀成/79成銀 | Sx53+/79
          rules: circe; attacker: 5d:S; defender: 4c:+R           | 5d4c/8b  | 43銀生/82飛   | Sx43=/82
          rules: annan; attacker: 6d:G 6e:B 5e:G 5f:L 7c:P 7d:S   | 6d5c     | 53金左        | G(64)-53
          rules: annan; attacker: 6d:G 6e:B 9e:G 9f:+R 5h:G 5i:R  | 6d8b     | 82金          | G-82
          rules: annan; attacker: 6d:G 6e:B 7d:G 7e:N             | 6d8b     | 82金(64)      | G(64)-82
          attacker: 3a:masked; defender: 9i:K                     | 3a3b+    | 32▲成(=龍)    | ?-32+(=+R)
          attacker: 5e:zero                                       | 5e5e     | 55零          | Ze-55
          attacker-camouflaged: G; defender: 1a:K                 | -X       | -X            | -X
          attacker-camouflaged: G; defender: 1a:K 5e:P            | X5e      | 55X(=金)      | Xx55(=G)
          """)
  void writesAndReadsAFairyMove(String fields, String usi, String japanese, String western)
      throws Refusal {
    Game game = Installed.game("checks: optional; " + fields);
    var move = new Solution(Usi.moves(usi));

    assertThat(Notation.JAPANESE.line(game, move)).isEqualTo(japanese);
    assertThat(Notation.WESTERN.line(game, move)).isEqualTo(western);
    assertThat(MoveReader.line(game, japanese)).isEqualTo(move);
    assertThat(MoveReader.line(game, western)).isEqualTo(move);
  }

  @ParameterizedTest
  @CsvSource({
    "アンチキルケマドラシばか詰 5手（2解）, anti-circe madrasi",
    "Ｋマドラシ協力詰 3手, king-madrasi",
    "対鮮ばか自殺詰４手, taimen",
    "ネコネコ鮮協力詰, nekoneko",
    "ｐｗｃばか詰 7手, pwc",
    "安南協力詰 3手（利き二歩無効）, annan kiki-nifu-void"
  })
  void theNamesInAStipulationComeFromThePlugins(String text, String ids) throws Refusal {
    assertThat(StipulationReader.read(text, RULES).stipulation().rules())
        .containsExactly(ids.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          協力詰 3手;ルール：安南              | - annan
          分類：協力詰;条件：対面              | - taimen
          協力詰 3手;※透明駒：攻方1枚、受方0枚 | attacker-invisible: 1
          協力詰 3手;受方迷彩駒：金 銀         | defender-camouflaged: G S
          協力詰 3手;※包：パオ;攻方：55包      | 5e:pao
          """)
  void noRuleIsLostWhereverItIsStated(String lines, String field) throws Refusal {
    Kifu kifu = READING.one(lines.replace(';', '\n') + "\n受方：11玉");

    assertThat(ProblemFile.write(kifu)).contains("goal: helpmate", field);
  }

  @Test
  void aFootnoteThatIsNotUnderstoodIsRefused() {
    assertThat(READING.refusal("協力詰 3手\n受方：11玉\n※注：11玉は動けない")).contains("Line 3");
  }

  @Test
  void aRefusalNamesTheRuleAndThePiece() throws Refusal {
    Kifu kifu = READING.one("安南協力詰 55包, 11玉 #3");

    assertThatThrownBy(() -> Format.KIF.text(kifu, RULES)).hasMessageContaining("Annan, Pao");
  }
}
