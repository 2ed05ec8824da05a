package banjo.alkkagi.records;

import static banjo.alkkagi.Positions.black;
import static banjo.alkkagi.Positions.game;
import static banjo.alkkagi.Positions.sized;
import static banjo.alkkagi.Positions.white;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.alkkagi.MemoryHost;
import banjo.alkkagi.SampleRule;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Mode;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.match.Score;
import banjo.alkkagi.physics.Shot;
import banjo.api.alkkagi.HouseRule;
import banjo.api.alkkagi.Side;
import banjo.api.text.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameRecordTest {
  private static final String JSON =
      """
      {"format": 1, "size": 20, "radius": 0.5, "friction": 12,
       "stones": [{"side": "black", "x": 10, "y": 15}, {"side": "white", "x": 10, "y": 5}],
       "shots": [{"stone": 0, "vx": 0, "vy": -20}]}
      """;
  private static final String YAML =
      """
      # A full hit.
      format: 1
      size: 20
      radius: 0.5
      friction: 12
      stones:
        - {side: Black, x: 10, y: 15}
        - {side: white, x: 10, y: 5}
      shots:
        - {stone: 0, vx: 0, vy: -20}
      """;

  private final Rulebook rulebook =
      new Rulebook(new MemoryHost(SampleRule.all().toArray(HouseRule[]::new)));

  private GameRecord parse(String text) throws Refusal {
    return GameRecord.parse(text.getBytes(UTF_8), rulebook);
  }

  static List<String> spellings() {
    return List.of(
        JSON,
        YAML,
        "\uFEFF" + JSON.replace("\n", "\r\n"),
        "\uFEFF" + YAML.replace("\n", "\r\n"),
        JSON.replace(" ", "\t"),
        JSON.replace("\"size\"", "\"event\": {\"round\": 2}, \"size\""));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void aRecordReadsTheSameHoweverItWasSaved(String text) throws Refusal {
    Game game = parse(text).game();
    assertThat(game.stones().getFirst()).isEqualTo(black(10, 6));
    assertThat(game.result().orElseThrow().winner()).isEqualTo(Side.BLACK);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format": 1    | "format": 2             | needs a newer Banjo
          "size": 20,    | "size": 20, "size": 9,  | Line 1: Duplicate
          "friction": 12 | "friction": 0           | "friction" must be a number from
          "friction": 12 | "fricton": 12           | "friction" is missing
          "y": 15        | "y": "15"               | "stones[0].y" must be a number, but is "15"
          "y": 15        | "y": 21                 | "stones[0].y" must be a number from 0 to 20
          "y": 15        | "y": 5.5                | "stones[0]" and "stones[1]" overlap
          "white"        | "red"                   | must be one of black, white
          "stone": 0     | "stone": 2              | "shots[0].stone" must be a number from 0 to 1
          "vy": -20      | "vy": 1e999             | "shots[0].vy" must be a number
          -20}]}         | -20}                    | not valid JSON or YAML
          -20}           | -20}, {"stone": 1, "vx": 1, "vy": 1} | flicks stone 1, which is already out
          "size"         | "houseRules": ["moat"], "size"       | "moat" is not installed
          "size"         | "houseRules": ["broken"], "size"     | "broken" failed
          """)
  void aBadRecordIsRefusedWithItsCause(String good, String bad, String message) {
    assertThatThrownBy(() -> parse(JSON.replace(good, bad)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "hello", "[]", "{}"})
  void otherTextIsNoRecord(String text) {
    assertThatThrownBy(() -> parse(text)).hasMessageContaining("not an Alkkagi record");
  }

  @Test
  void aTabInYamlIsNamed() {
    assertThatThrownBy(() -> parse(YAML.replace("  - ", "\t- ")))
        .hasMessageContainingAll("Line", "TAB");
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> parse("[".repeat(5000))).isInstanceOf(Refusal.class);
  }

  @Test
  void aFlickThatIsCutShortIsRefused() {
    Game squeezed =
        game(
                sized(black(10, 12), 0.5, 1e9),
                sized(white(10, 10), 0.5, 1e-9),
                sized(white(10, 8), 0.5, 1e9))
            .play(new Shot(0, 0, -20));
    byte[] bytes = new GameRecord(Match.CASUAL, squeezed).bytes();
    assertThatThrownBy(() -> GameRecord.parse(bytes, rulebook))
        .hasMessageContaining("passes the limit");
  }

  @Test
  void theMatchTheRulesAndAResignationSurviveSaving() throws Refusal {
    var match = new Match(Mode.HARD, "민지 \"M\"", "<html>x", 5, new Score(2, 1));
    Game game =
        Placement.inRows(rulebook.combine(List.of("ice", "heavy")), 3, 5)
            .start(match.first())
            .play(new Shot(3, 0.1, 1 / 3.0))
            .resign();
    byte[] bytes = new GameRecord(match, game).bytes();
    GameRecord read = GameRecord.parse(bytes, rulebook);
    assertThat(read.match()).isEqualTo(match);
    assertThat(read.game().rules().ids()).containsExactly("heavy", "ice");
    assertThat(read.game().stones()).isEqualTo(game.stones());
    assertThat(read.game().result().orElseThrow().winner()).isEqualTo(Side.WHITE);
    assertThat(read.bytes()).isEqualTo(bytes);
  }
}
