package banjo.alkkagi.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.physics.Shot;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// Writes a record as JSON with one stone or shot to a line. Numbers keep every bit.
final class RecordWriter {
  private RecordWriter() {}

  static byte[] write(GameRecord record) {
    Game game = record.game();
    List<Game> history = game.history();
    Kind usual = Kind.go(Side.BLACK);
    ObjectNode root =
        Field.JSON
            .createObjectNode()
            .put("format", GameRecord.FORMAT)
            .put("size", game.board().size())
            .put("radius", usual.radius())
            .put("friction", game.board().friction());
    if (!game.rules().ids().isEmpty()) {
      game.rules().ids().forEach(root.putArray("houseRules")::add);
    }
    describe(record.match(), game, root.putObject("banjo"));
    ArrayNode stones = root.putArray("stones");
    history.getFirst().stones().forEach(stone -> describe(stone, usual, stones.addObject()));
    ArrayNode shots = root.putArray("shots");
    for (Game after : history.subList(1, history.size())) {
      Shot shot = after.flick().orElseThrow().shot();
      shots.addObject().put("stone", shot.stone()).put("vx", shot.vx()).put("vy", shot.vy());
    }
    return root.propertyStream()
        .map(field -> "  \"" + field.getKey() + "\": " + lines(field.getValue()))
        .collect(joining(",\n", "{\n", "\n}\n"))
        .getBytes(UTF_8);
  }

  private static void describe(Match match, Game game, ObjectNode node) {
    node.put("mode", Field.spelling(match.mode()))
        .put("black", match.blackName())
        .put("white", match.whiteName())
        .put("bestOf", match.bestOf());
    node.putObject("wins").put("black", match.score().black()).put("white", match.score().white());
    if (game.resigned()) {
      node.put("resigned", Field.spelling(game.turn()));
    }
  }

  private static void describe(Stone stone, Kind usual, ObjectNode node) {
    Kind kind = stone.kind();
    node.put("side", Field.spelling(stone.side()))
        .put("x", stone.place().x())
        .put("y", stone.place().y());
    if (kind.radius() != usual.radius() || kind.mass() != usual.mass()) {
      node.put("radius", kind.radius()).put("mass", kind.mass());
    }
    if (!kind.id().equals(usual.id())) {
      node.put("kind", kind.id());
    }
  }

  private static String lines(JsonNode value) {
    return value.path(0).isObject()
        ? value
            .valueStream()
            .map(JsonNode::toString)
            .collect(joining(",\n    ", "[\n    ", "\n  ]"))
        : value.toString();
  }
}
