package banjo.app.it.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import banjo.app.it.ship.Launcher.Outcome;
import banjo.app.plugins.SampleJar;
import banjo.app.plugins.Samples;
import banjo.app.plugins.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("windowless")
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  @TempDir Path folder;

  private Launcher banjo;
  private Path shelf;

  @BeforeEach
  void beAFreshUser() {
    banjo = new Launcher(folder);
    shelf = banjo.home().resolve("plugins");
  }

  @Test
  void everyBundledPluginRunsAtTheVersionOfTheApi() throws Exception {
    Outcome list = banjo.run("plugins", "list");

    assertThat(list.out().lines())
        .hasSize(3)
        .allMatch(l -> l.endsWith(Versions.API + "    running"));
    assertThat(list.err()).isEmpty();
    assertThat(banjo.home()).doesNotExist();
  }

  @Test
  void inTheCLocaleKanjiStillWorkInNamesAndOutput() throws Exception {
    Files.writeString(folder.resolve("p"), "attacker: 5c:P\ndefender: 5a:K\nattacker-hand: G\n");

    Outcome outcome =
        banjo.script(
            "n=$(printf '\\351\\276\\215 1.tsume'); cp p \"$n\"; \"$0\" solve --json \"$n\"; rm \"$n\"");

    assertThat(outcome.out()).startsWith("{\"file\":\"龍 1.tsume\"").contains("G*5b");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDisplayItSaysSoInOneLine() throws Exception {
    Outcome outcome = banjo.run();

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err().lines()).singleElement().asString().contains("no display");
  }

  @Test
  void anOldJavaIsNamedAsTheTrouble() throws Exception {
    Path java = Files.createDirectories(folder.resolve("old", "bin")).resolve("java");
    assertThat(Files.createFile(java).toFile().setExecutable(true)).isTrue();
    Files.writeString(folder.resolve("old", "release"), "JAVA_VERSION=\"17.0.9\"\n");

    Outcome outcome = banjo.script("JAVA_HOME=old \"$0\" --version");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("Java 25 or later is needed");
  }

  @Test
  void aCopyElsewhereStillUsesTheStartUpCacheAndPrintsNoWarning() throws Exception {
    assumeTrue(Files.exists(Launcher.BUILT.resolve("lib", "cache.stamp")), "a quick build");

    // With AOTMode=on, a cache that does not fit is an error.
    Outcome outcome =
        banjo.script(
            "cp -R \"${0%/bin/banjo}\" 'a copy' && ln -s \"$PWD/a copy/bin/banjo\" link &&"
                + " BANJO_OPTS=-XX:AOTMode=on ./link --version");

    assertThat(outcome).isEqualTo(new Outcome(0, "Banjo " + Versions.API + "\n", ""));
  }

  @Test
  void aPluginThatCrashedTheLastStartIsDisabledWithANotice() throws Exception {
    sample("halts").startedBy(Samples.Halts.class).in(shelf);
    assertThat(banjo.run("rules").status()).isEqualTo(9);

    Outcome next = banjo.run("rules");

    assertThat(next.status()).isZero();
    assertThat(next.out()).contains("annan");
    assertThat(next.err()).contains("halts is not running", "crashed or hung");
  }

  @Test
  void aStartInAnotherCopyIsNoCrashUntilThatCopyIsKilled() throws Exception {
    sample("hangs").startedBy(Samples.Hangs.class).in(shelf);
    Process other = banjo.command("rules").start();
    try {
      assertThat(other.inputReader().readLine()).isEqualTo("hanging");
      assertThat(banjo.run("--help").err()).isEmpty();
    } finally {
      other.destroyForcibly().waitFor();
    }

    assertThat(banjo.run("--help").err()).contains("hangs is not running", "crashed or hung");
  }

  @Test
  void aPluginThatHangsIsGivenUpAndStaysDisabled() throws Exception {
    sample("hangs").startedBy(Samples.Hangs.class).in(shelf);

    Outcome first = banjo.script("BANJO_OPTS=-Dbanjo.startSeconds=1 \"$0\" rules");

    assertThat(first.status()).isZero();
    assertThat(first.err()).contains("hangs is not running", "hung");
    assertThat(banjo.run("plugins", "list").out()).contains("disabled").doesNotContain("hanging");
  }

  @Test
  void anUpgradeThatIsKilledOrFindsTheDiskFullLeavesTheOldVersionWorking() throws Exception {
    sample("neko").in(shelf);
    upgrade().startedBy(Samples.Halts.class).as(folder.resolve("halts.jar"));
    byte[] ballast = new byte[200_000];
    new Random(1).nextBytes(ballast);
    upgrade().bytes("ballast", ballast).as(folder.resolve("large.jar"));

    assertThat(banjo.run("plugins", "install", "halts.jar").status()).isEqualTo(9);
    Outcome full = banjo.script("ulimit -f 100; \"$0\" plugins install large.jar");

    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).contains("large.jar was not installed", "File too large");
    assertThat(banjo.run("plugins", "list").out()).containsPattern("neko +1.0.0 +running");
    assertThat(shelf.toFile().list()).containsExactly("neko.jar");
  }

  @Test
  void aHomeThatCannotBeWrittenStopsInstallingAndNothingElse() throws Exception {
    Files.createFile(banjo.home());

    Outcome install = banjo.run("plugins", "install", "community-rules");

    assertThat(install.status()).isEqualTo(1);
    assertThat(install.err()).contains("was not installed", "Cannot save").doesNotContain("\tat ");
    assertThat(banjo.run("rules").status()).isZero();
  }

  @Test
  void everyLibraryHasItsLicenceListed() throws IOException {
    String licences = Files.readString(Launcher.BUILT.resolve("licences", "README.md"));

    assertThat(
            Launcher.BUILT
                .resolve("lib")
                .toFile()
                .list((_, name) -> name.matches("(?!banjo).*\\.jar")))
        .isNotEmpty()
        .allSatisfy(jar -> assertThat(licences).containsPattern(" " + jar.replace(".jar", "[ ,]")));
  }

  /// Another process does not have the tests' classes, so the jar brings its extension point.
  private static SampleJar sample(String id) {
    return new SampleJar(id).holding(Samples.Greeter.class);
  }

  private static SampleJar upgrade() {
    return sample("neko").header("Plugin-Version", "2.0.0");
  }
}
