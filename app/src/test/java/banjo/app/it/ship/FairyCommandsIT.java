package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.it.ship.Launcher.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// `banjo moves`, `solve`, `convert` and `rules`, through the launcher.
@Tag("windowless")
@DisabledOnOs(OS.WINDOWS)
class FairyCommandsIT {
  private static final Charset SHIFT_JIS = Charset.forName("windows-31j");
  private static final String HEAD_GOLD = "attacker: 5c:P\ndefender: 5a:K\nattacker-hand: G\n";

  @TempDir Path folder;
  private Launcher banjo;

  @BeforeEach
  void writeProblems() throws IOException {
    banjo = new Launcher(folder);
    write("mate.tsume", HEAD_GOLD);
    write(
        "help.tsume",
        "goal: helpmate\nplies: 3\nattacker: 3e:+S\ndefender: 1f:K\nattacker-hand: R\ndefender-hand: none");
    write("none.tsume", "goal: helpmate\nplies: 1\ndefender: 5e:K\nattacker-hand: P");
    write("bad.tsume", "defender: 5a:K\nrules: [anan]");
    Files.writeString(folder.resolve("annan.fmi"), "安南協力詰 53歩 +金, 51玉 #1", SHIFT_JIS);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private static List<JsonNode> lines(Outcome outcome) {
    return outcome.out().lines().map(JsonMapper.shared()::readTree).toList();
  }

  private static void assertFields(JsonNode line, String expected) {
    for (var field : JsonMapper.shared().readTree(expected.replace('\'', '"')).properties()) {
      assertThat(line.get(field.getKey()))
          .as("%s of %s", field.getKey(), line)
          .isEqualTo(field.getValue());
    }
  }

  @Test
  void solveGivesALineAFileAndGoesOnAfterAFailure() throws Exception {
    write("white.sfen", "k8/9/9/9/9/9/4p4/9/4K4 w g 1");

    Outcome outcome =
        banjo.run(
            "solve",
            "--json",
            "help.tsume",
            "bad.tsume",
            "mate.tsume",
            "none.tsume",
            "annan.fmi",
            "white.sfen");

    List<JsonNode> lines = lines(outcome);
    assertThat(outcome.status()).isEqualTo(1);
    assertFields(
        lines.get(0),
        "{'file': 'help.tsume', 'plies': 3, 'count': 1, 'solutions': ['R*2f 1f1e 3e2e'], 'verdict': 'sound', 'complete': true}");
    assertThat(lines.get(0).get("seconds").isNumber()).isTrue();
    assertThat(lines.get(1).propertyNames()).containsExactly("file", "error");
    assertThat(lines.get(1).get("error").asString()).contains("Line 2", "“annan”");
    assertFields(lines.get(2), "{'plies': 1, 'keys': ['G*5b'], 'line': 'G*5b'}");
    assertFields(
        lines.get(3),
        "{'plies': null, 'count': 0, 'solutions': [], 'verdict': 'no-solution', 'complete': true}");
    assertFields(lines.get(4), "{'file': 'annan.fmi', 'complete': true}");
    assertFields(lines.get(5), "{'plies': 1, 'keys': ['G*5h'], 'attacker': 'white'}");
  }

  @Test
  void solveTalksToPeopleAndSaysWhenItWasStopped() throws Exception {
    write(
        "long.tsume",
        "goal: helpmate\nplies: 41\nchecks: optional\nboard: 20x20\ndefender: 10j:K\nattacker: 1t:N\ndefender-hand: rest");

    Outcome outcome =
        banjo.run("solve", "--timeout", "1", "--threads", "1", "long.tsume", "help.tsume");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out().split("help.tsume: ", -1))
        .satisfiesExactly(
            stopped -> assertThat(stopped).containsIgnoringCase("time"),
            solved -> assertThat(solved).contains("Helpmate in 3", "1. R*26 K-15 +S-25"));
  }

  @Test
  void movesPlaysOnFromStandardInputAndCountsLines() throws Exception {
    Outcome outcome =
        banjo.script(
            "echo startpos | \"$0\" moves --json --after '7g7f P-34' --depth 1 - mate.tsume");

    assertFields(lines(outcome).get(0), "{'file': '-', 'perft': 39}");
    assertThat(lines(outcome).get(0).get("moves")).hasSize(39);
    assertThat(lines(outcome).get(1).get("error").asString()).startsWith("Move 1, 7g7f: ");
  }

  @Test
  void aFileOfManyProblemsIsAnsweredWhole() throws Exception {
    write("many.tsume", HEAD_GOLD + "---\nattacker: 5b:G\ndefender: 5a:K\n");

    Outcome outcome = banjo.run("solve", "--json", "many.tsume");

    JsonNode line = lines(outcome).getFirst();
    assertThat(outcome.status()).isEqualTo(1);
    assertFields(line, "{'plies': 1, 'complete': false}");
    assertThat(line.get("records").get(1).get("error").asString()).contains("check");
  }

  @Test
  void convertWritesAFolderAndDamagesNothing() throws Exception {
    write("sign.tsume", "title: ☗\n" + HEAD_GOLD);
    write("mate.sfen", "4k4/9/9/9/9/9/9/9/9 b - 1");
    Files.createDirectory(folder.resolve("out"));
    write("out/sign.kif", "kept");
    write("out/own.kif", "startpos");

    Outcome outcome =
        banjo.run(
            "convert",
            "--json",
            "--to",
            "kif",
            "-o",
            "out",
            "mate.tsume",
            "mate.sfen",
            "sign.tsume",
            "annan.fmi",
            "out/own.kif");

    assertThat(lines(outcome))
        .extracting(line -> line.path("error").asString(""))
        .satisfiesExactly(
            none -> assertThat(none).isEmpty(),
            twice -> assertThat(twice).contains("already written from mate.tsume"),
            sign -> assertThat(sign).contains("☗"),
            rule -> assertThat(rule).contains("Annan"),
            own -> assertThat(own).contains("not replaced"));
    assertThat(Files.readString(folder.resolve("out/mate.kif"), SHIFT_JIS))
        .isEqualTo(lines(outcome).getFirst().get("text").asString().replace("\n", "\r\n"))
        .contains("先手の持駒：金");
    assertThat(folder.resolve("out/sign.kif")).hasContent("kept");
    assertThat(folder.resolve("out/own.kif")).hasContent("startpos");
  }

  @Test
  void convertKeepsWarningsOutOfItsText() throws Exception {
    write("game.ki2", "▲７六歩 △３四歩");

    Outcome outcome = banjo.run("convert", "--to", "sfen", "mate.tsume", "game.ki2");

    assertThat(outcome.out())
        .startsWith("4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1\nlnsg")
        .hasLineCount(2);
    assertThat(outcome.err()).contains("game.ki2", "not the moves");
  }

  @Test
  void aCollectionIsWrittenWholeOrNotAtAll() throws Exception {
    assertThat(
            banjo
                .run("convert", "--to", "tsume", "-o", "all.tsume", "mate.tsume", "annan.fmi")
                .status())
        .isZero();
    assertThat(
            banjo
                .run("convert", "--to", "tsume", "-o", "all.tsume", "help.tsume", "bad.tsume")
                .status())
        .isOne();

    assertThat(folder.resolve("all.tsume"))
        .content()
        .contains("---", "annan")
        .doesNotContain("3e:+S");
  }

  @Test
  void rulesListsTheCatalogue() throws Exception {
    List<JsonNode> lines = lines(banjo.run("rules", "--json"));

    assertThat(lines)
        .hasSize(27)
        .extracting(line -> line.get("id").asString())
        .contains("annan", "retro");
    assertThat(lines).allMatch(line -> line.get("examples").isInt());
    assertFields(lines.getFirst(), "{'plugin': 'fairy-rules'}");
  }

  @Test
  void wrongUsageExitsWithTwo() throws Exception {
    for (String line :
        List.of("convert --to pgn mate.tsume", "solve --timeout -1 mate.tsume", "moves")) {
      Outcome outcome = banjo.run(line.split(" ", -1));

      assertThat(outcome.status()).as(line).isEqualTo(2);
      assertThat(outcome.err()).as(line).doesNotContain("Exception");
    }
  }

  @Test
  void pastEachLimitTheRefusalFitsASmallHeap() throws Exception {
    var files =
        Map.of(
            "larger than",
            " ".repeat(17 << 20),
            "levels deep",
            "title: " + "[".repeat(15 << 20),
            "values",
            "{\"moves\": [" + "{},".repeat(5 << 20),
            "records",
            "k/1 b - 1\n".repeat(1 << 20),
            "moves",
            "startpos moves 5e5d " + "7g7f\n".repeat(3 << 20),
            "characters",
            "\uFDFA".repeat(5 << 20),
            "20,000",
            "defender: 1a:K\n---\n".repeat(800_000),
            "99 files",
            "|" + "・".repeat(1 << 20) + "|");
    var command = banjo.command("convert", "--json", "--to", "usi");
    for (var file : files.entrySet()) {
      write(file.getKey(), file.getValue());
      command.command().add(file.getKey());
    }
    command.environment().put("BANJO_OPTS", "-Xmx256m");

    assertThat(lines(banjo.run(command)))
        .hasSize(files.size())
        .allSatisfy(line ->
            assertThat(line.get("error").asString())
                .contains(line.get("file").asString())
                .doesNotContain("memory"));
  }
}
