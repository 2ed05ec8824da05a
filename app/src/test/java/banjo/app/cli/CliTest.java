package banjo.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.host.Environment;
import banjo.app.host.Folders;
import banjo.app.plugins.SampleJar;
import banjo.app.plugins.Samples;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CliTest {
  @TempDir Path root;

  @BeforeEach
  void bundleEcho() throws IOException {
    new SampleJar("echoes")
        .offering(Samples.Echo.class)
        .holding(Samples.EchoCommand.class)
        .holding(Samples.class)
        .descriptor("commands=echo\ncommand.echo.summary=Says 100% of a file.")
        .in(root.resolve("plugins"));
    Files.writeString(
        Files.createDirectory(root.resolve("home")).resolve("settings.properties"),
        "format=1\nlanguage=en");
  }

  @Test
  void aFileThatFailsDoesNotStopTheRest() throws IOException {
    Outcome outcome = run("echo", "--json", file("a", "bug"), "absent", file("b", "龍"));

    assertThat(outcome.status()).isEqualTo(1);
    List<JsonNode> lines = outcome.json();
    assertThat(lines.get(0).get("error").asString())
        .isEqualTo("The plugin echoes failed: IllegalStateException: a bug");
    assertThat(lines.get(1).toString())
        .isEqualTo("{\"file\":\"absent\",\"error\":\"there is no such file or folder.\"}");
    assertThat(lines.get(2).get("text").asString()).isEqualTo("龍");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void forPeopleResultsAndFailuresGoToTheirOwnStreams() throws IOException {
    Outcome outcome = run("echo", file("a", "hi\u001b[2J"), "absent");

    assertThat(outcome.out().strip()).isEqualTo("hi\uFFFD[2J");
    assertThat(outcome.err().strip()).isEqualTo("banjo: absent: there is no such file or folder.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--json plugins list", "plugins --json list", "plugins list --json"})
  void jsonMayStandAnywhere(String line) {
    JsonNode plugin = run(line.split(" ")).json().getFirst();

    assertThat(plugin.get("state").asString()).isEqualTo("running");
    assertThat(plugin.has("reason")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo --help", "--help echo", "help echo", "echo a -h b"})
  void helpMayStandAnywhere(String line) {
    Outcome outcome = run(line.split(" "));

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).contains("Usage: banjo echo", "--json");
  }

  @Test
  void theHelpListsCommandsWithoutStartingTheirPlugins() throws IOException {
    new SampleJar("halts")
        .startedBy(Samples.Halts.class)
        .descriptor("commands=halt")
        .in(root.resolve("plugins"));

    assertThat(run("--help").out()).contains("Says 100% of a file.", "halt", "plugins");
    assertThat(run("echo", file("a", "a")).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo", "echo --fast a", "ecko a", "--json", "plugins", "plugins remove"})
  void wrongUsageExitsWithTwo(String line) {
    Outcome outcome = run(line.split(" "));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("--help").doesNotContain("Exception");
  }

  @Test
  void aMistypedCommandGetsTheListOfThem() {
    assertThat(run("ecko").err()).contains("The commands are: echo, plugins.");
  }

  @Test
  void theCommandOfADisabledPluginSaysSo() {
    assertThat(run("plugins", "disable", "echoes").status()).isZero();

    Outcome outcome = run("echo", "a");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("The plugin echoes is not running. You disabled it.");
    assertThat(run("plugins", "list", "--json").json().getFirst().has("reason")).isTrue();
  }

  @Test
  void anExtraIsInstalledByItsIdAndRemovedAgain() throws IOException {
    new SampleJar("more").in(root.resolve("extras"));

    assertThat(run("plugins", "install", "more").out()).contains("Installed more 1.0.0.");
    assertThat(run("plugins", "remove", "nope", "more").status()).isEqualTo(1);
    assertThat(run("plugins", "list").out()).doesNotContain("more");
  }

  @Test
  void aFailedCheckExitsWithOne() throws IOException {
    Path bad = new SampleJar("bad").offeringNothing().in(root);

    assertThat(run("plugins", "check", new SampleJar("good").in(root).toString()).status())
        .isZero();
    Outcome outcome = run("plugins", "check", "--json", bad.toString());
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.json().getFirst().get("error").asString()).contains("no extensions");
  }

  @Test
  void aNewProjectNeverOverwritesAFolder() {
    assertThat(run("plugins", "new", root.resolve("home").toString()).err()).contains("exists");
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(root.resolve(name), text).toString();
  }

  private Outcome run(String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    try (var environment = new Environment(new Folders(root, root.resolve("home")))) {
      int status = new Cli(environment, new PrintWriter(out), new PrintWriter(err)).run(args);
      return new Outcome(status, out.toString(), err.toString());
    }
  }

  private record Outcome(int status, String out, String err) {
    List<JsonNode> json() {
      return out.lines().map(JsonMapper.shared()::readTree).toList();
    }
  }
}
