package banjo.tsume.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import banjo.api.text.Refusal;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// One row of a file of cases: a problem, and what the command line's fields must be for it.
public record Case(JsonNode row) {
  /// The rows of a machine-made file among the test resources.
  public static Stream<Case> bundled(String name) throws IOException {
    try (InputStream in = Case.class.getResourceAsStream(name + ".jsonl")) {
      return parse(new String(in.readAllBytes(), UTF_8));
    }
  }

  /// The rows of a file of other people's problems. The test is skipped where that is absent.
  public static Stream<Case> outside(String name) throws IOException {
    Path file = Path.of(System.getProperty("banjo.outside", ""), name + ".jsonl");
    assumeTrue(Files.exists(file), "no " + file);
    return parse(Files.readString(file));
  }

  private static Stream<Case> parse(String lines) {
    return lines.lines().map(JsonMapper.shared()::readTree).map(Case::new);
  }

  public String id() {
    return row.path("id").asString();
  }

  /// Whether it needs the community rules.
  public boolean isCommunity() {
    return row.path("pack").asString("").equals("community");
  }

  public JsonNode expect() {
    return row.path("expect");
  }

  public Game game() throws Refusal {
    var kifu = ProblemFile.read(row.path("problem").toString(), Installed.RULES);
    return Game.of(kifu.toSolve(Installed.RULES), Installed.RULES);
  }

  /// Compares the moves and the count of lines with those expected.
  public void checkMoves() throws Refusal {
    Game game = game();
    checkList("moves", game.moves());
    assertThat(game.perft(row.path("depth").asInt(2)))
        .as(id())
        .isEqualTo(expect().path("perft").asLong());
  }

  /// Solves it, and compares each expected field.
  public void checkSolution() throws Refusal {
    Result result = Solver.solve(game(), Limits.standard().withMaxSolutions(1000), Progress.NONE);
    assertThat(result.complete()).as(id()).isTrue();
    assertThat(result.plies().orElse(-1)).as(id()).isEqualTo(expect().path("plies").asInt(-1));
    if (expect().has("count")) {
      assertThat(result.count()).as(id()).isEqualTo(expect().path("count").asBigInteger());
    }
    checkList("solutions", result.solutions());
    checkList("keys", result.keys());
  }

  private void checkList(String field, List<?> found) {
    if (expect().has(field)) {
      assertThat(found.stream().map(Object::toString))
          .as(id())
          .containsExactlyInAnyOrderElementsOf(
              expect().path(field).valueStream().map(JsonNode::asString).toList());
    }
  }

  @Override
  public String toString() {
    return id();
  }
}
