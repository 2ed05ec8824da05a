package banjo.alkkagi.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import banjo.alkkagi.MemoryHost;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Rulebook;
import banjo.api.alkkagi.Stone;
import banjo.api.text.Refusal;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/// Machine-made records, with their outcomes from a separate fine-step integrator.
class CasesTest {
  static List<Named<JsonNode>> cases() throws IOException {
    try (var in = CasesTest.class.getResourceAsStream("/banjo/alkkagi/cases.jsonl")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(Field.JSON::readTree)
          .map(node -> Named.of(node.get("id").asString(), node))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theStonesEndWhereTheIntegratorLeftThem(JsonNode given) throws Refusal {
    byte[] bytes = Field.JSON.writeValueAsBytes(given.get("record"));
    Game game = GameRecord.parse(bytes, new Rulebook(new MemoryHost())).game();
    JsonNode expected = given.get("expect");
    assertThat(game.stones()).hasSize(expected.get("stones").size());
    for (int i = 0; i < game.stones().size(); i++) {
      Stone stone = game.stones().get(i);
      JsonNode place = expected.get("stones").get(i);
      assertThat(stone.out()).as("stone %d is out", i).isEqualTo(place.isNull());
      if (!stone.out()) {
        assertThat(stone.place().x()).isCloseTo(place.get("x").asDouble(), within(1e-6));
        assertThat(stone.place().y()).isCloseTo(place.get("y").asDouble(), within(1e-6));
      }
    }
    assertThat(game.result().map(result -> Field.spelling(result.winner())).orElse(null))
        .isEqualTo(expected.get("winner").isNull() ? null : expected.get("winner").asString());
  }
}
