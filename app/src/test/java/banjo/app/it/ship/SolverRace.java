package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The solver's benchmark, run by `mvn -q -Prace`: one whole run of `banjo solve` over each set. It
/// fails on a wrong answer, and never on a time.
class SolverRace {
  /// What the yardstick took on the machine where the peers' times were recorded.
  private static final double RECORDED_YARDSTICK = 2.42;

  private static final Path ROOT = Launcher.BUILT.resolve("../../..").normalize();
  private static double scale = 1;

  @TempDir Path folder;

  private record Run(List<JsonNode> answers, double seconds, long peakKilobytes) {
    String summary() {
      return "%5.1f s, peak %d MB".formatted(seconds, peakKilobytes / 1024);
    }
  }

  @BeforeAll
  static void runYardstick() throws Exception {
    Path engine = Path.of("/usr/games/fairy-stockfish");
    if (!Files.isExecutable(engine)) {
      System.out.println("No fairy-stockfish, so the peers' recorded times are not scaled.");
      return;
    }
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(engine.toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (var in = process.outputWriter()) {
      in.write(
          "usi\nsetoption name UCI_Variant value shogi\nposition startpos\ngo perft 5\nquit\n");
    }
    process.waitFor();
    scale = (System.nanoTime() - start) / 1e9 / RECORDED_YARDSTICK;
    System.out.printf(
        "Yardstick %.2f s; peers' times are scaled by %.2f.%n", scale * RECORDED_YARDSTICK, scale);
  }

  @Test
  void fairy() throws Exception {
    Path file =
        ROOT.resolve("plugins/fairy-tsume/src/test/resources/banjo/tsume/cases/fairy-bench.jsonl");
    race("Fairy help problems", rows(file, _ -> true), "fmza");
  }

  @Test
  void longHelpmates() throws Exception {
    race(
        "Long helpmates",
        outside("helpmates", row -> row.path("timed").asBoolean()),
        "fmrs-2-threads");
  }

  @Test
  void wide() throws Exception {
    race("A wide helpmate", outside("helpmates", row -> id(row).equals("ofm-139_5")), "fmza");
  }

  /// A mate counts as found whether or not it is proved shortest, as it does for the peer. A search
  /// for a shorter mate uses all the time that it is given, so every row first gets half a second.
  /// Those with no mate by then, or a longer one than expected, get the full five.
  @Test
  void classics() throws Exception {
    List<JsonNode> rows = outside("tsume", row -> id(row).matches("(zuko|muso).*"));
    var answers = new ArrayList<>(solve(rows, "--timeout", "0.5").answers());
    List<JsonNode> again =
        rows.stream().filter(row -> !isSettled(row, answers.get(rows.indexOf(row)))).toList();
    Run run = solve(again, "--timeout", "5");
    for (int i = 0; i < again.size(); i++) {
      answers.set(rows.indexOf(again.get(i)), run.answers().get(i));
    }
    long found = answers.stream().filter(answer -> answer.path("plies").isInt()).count();
    long proved =
        answers.stream()
            .filter(a -> a.path("plies").isInt() && a.path("complete").asBoolean())
            .count();
    var differing = new ArrayList<String>();
    for (int i = 0; i < rows.size(); i++) {
      JsonNode plies = answers.get(i).path("plies");
      JsonNode stated = rows.get(i).path("expect").path("plies");
      if (plies.isInt() && stated.isInt() && !plies.equals(stated)) {
        boolean exact = answers.get(i).path("complete").asBoolean();
        differing.add("%s %s%s/%s".formatted(id(rows.get(i)), exact ? "" : "≤", plies, stated));
      }
    }
    System.out.printf(
        "Classics: %d of %d mated, at least %d proved shortest; second run %s%n",
        found, rows.size(), proved, run.summary());
    System.out.printf(
        "%d lengths differ from the traditional ones: %s%n", differing.size(), differing);
    assertThat(answers).noneMatch(answer -> answer.has("error"));
  }

  private static boolean isSettled(JsonNode row, JsonNode answer) {
    int plies = answer.path("plies").asInt(0);
    return plies > 0 && plies <= row.path("expect").path("plies").asInt(plies);
  }

  /// Every rule and board at two lengths, to show which is slowest.
  @Test
  void survey() throws Exception {
    new Launcher(folder).type("banjo plugins install \"$BANJO/extras/community-rules.jar\"");
    List<JsonNode> rows =
        rows(ROOT.resolve("app/src/test/resources/banjo/app/it/fairy/survey.jsonl"), _ -> true);
    Run run = solve(rows);
    assertThat(run.answers()).allMatch(answer -> answer.path("complete").asBoolean());
    System.out.printf("Survey of %d problems: %s. The slowest:%n", rows.size(), run.summary());
    run.answers().stream()
        .sorted(
            (a, b) -> Double.compare(b.path("seconds").asDouble(), a.path("seconds").asDouble()))
        .limit(8)
        .forEach(a ->
            System.out.printf(
                "  %5.2f s %s%n", a.path("seconds").asDouble(), a.path("file").asString()));
  }

  private void race(String title, List<JsonNode> rows, String peer) throws Exception {
    Run run = solve(rows);
    for (int i = 0; i < rows.size(); i++) {
      JsonNode answer = run.answers().get(i);
      assertThat(answer.path("complete").asBoolean()).as(id(rows.get(i))).isTrue();
      rows.get(i)
          .path("expect")
          .forEachEntry((field, value) -> assertThat(answer.path(field)).isEqualTo(value));
    }
    double theirs =
        scale
            * rows.stream()
                .mapToDouble(row -> row.path("peer_seconds").path(peer).asDouble())
                .sum();
    System.out.printf(
        "%s: %s; %s %.1f s (estimate); ratio %.1f%n",
        title, run.summary(), peer, theirs, theirs / run.seconds());
  }

  private Run solve(List<JsonNode> rows, String... options) throws Exception {
    var args = new ArrayList<>(List.of("solve", "--json"));
    args.addAll(List.of(options));
    for (JsonNode row : rows) {
      Files.writeString(folder.resolve(id(row) + ".tsume"), row.path("problem").toString());
      args.add(id(row) + ".tsume");
    }
    Path out = folder.resolve("answers.jsonl");
    var command = new Launcher(folder).command(args.toArray(String[]::new));
    long start = System.nanoTime();
    Process process =
        command.redirectOutput(out.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    long peak = 0;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, peakKilobytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Run(rows(out, _ -> true), seconds, peak);
  }

  /// The most memory that a process has had resident, or 0 where the system does not say.
  private static long peakKilobytes(Process process) {
    try (Stream<String> lines = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
      return lines
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException | UncheckedIOException _) {
      return 0;
    }
  }

  private static List<JsonNode> outside(String name, Predicate<JsonNode> wanted)
      throws IOException {
    Path file = Path.of(System.getProperty("banjo.outside", ""), name + ".jsonl");
    assumeTrue(Files.exists(file), "no " + file);
    return rows(file, wanted);
  }

  private static List<JsonNode> rows(Path file, Predicate<JsonNode> wanted) throws IOException {
    return Files.readAllLines(file).stream()
        .map(JsonMapper.shared()::readTree)
        .filter(wanted)
        .toList();
  }

  private static String id(JsonNode row) {
    return row.path("id").asString();
  }
}
