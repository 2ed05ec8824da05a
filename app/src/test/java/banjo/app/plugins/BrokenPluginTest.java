package banjo.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import banjo.api.authoring.Checker.Finding;
import banjo.api.text.Refusal;
import banjo.api.variant.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BrokenPluginTest extends Sandpit {
  private static final byte[] CLASS_FOR_JAVA_55 = {-54, -2, -70, -66, 0, 0, 0, 99};

  static List<Trap> traps() {
    return List.of(
        new Trap("not a jar", file -> Files.writeString(file, "<html>404</html>")),
        new Trap("not a jar", file -> Files.write(file, new byte[0])),
        new Trap("cut short", BrokenPluginTest::cutShort),
        jar("compiled for Java 55", j -> j.bytes("later/Use.class", CLASS_FOR_JAVA_55)),
        jar("plugin absent, which is missing", j -> j.header("Plugin-Dependencies", "absent")),
        jar("base at version >=2.0.0", j -> j.header("Plugin-Dependencies", "base@>=2.0.0")),
        jar("plugin bad, which is not running", j -> j.header("Plugin-Dependencies", "bad")),
        jar("requires API version >=2.0.0", j -> j.header("Plugin-Requires", ">=2.0.0")),
        jar("\"soon\", is malformed", j -> j.header("Plugin-Requires", "soon")),
        jar("\"one\", is malformed", j -> j.header("Plugin-Version", "one")),
        jar("cannot be a plugin's id", j -> j.header("Plugin-Id", "../bad")),
        jar("rule id annan is a duplicate", j -> j.descriptor("rules=neko annan")),
        jar("needs a newer Banjo", j -> j.descriptor("format=2")),
        jar("its own copy of the API", j -> j.holding(Variant.class)),
        jar("no extensions", SampleJar::offeringNothing),
        jar("no extensions", j -> j.offering(Samples.Clings.class)),
        jar("the class no.Such is missing", j -> j.text("META-INF/extensions.idx", "no.Such")),
        jar("no.Such", j -> j.header("Plugin-Class", "no.Such")),
        jar("cannot start", j -> j.startedBy(Samples.Throws.class)),
        jar("cannot be made", j -> j.offering(Samples.Stillborn.class)));
  }

  @ParameterizedTest
  @MethodSource("traps")
  void isNamedWithItsReasonWhileTheOthersGoOn(Trap trap) throws IOException {
    trap.maker().write(shelf.resolve("bad.jar"));
    new SampleJar("good").in(shelf);

    assertThat(greetings()).containsExactly("base", "good");
    assertThat(listing("bad").state()).isEqualTo(Listing.State.FAILED);
    assertThat(reason(listing("bad"))).contains(trap.words());
    assertThat(notices).singleElement().asString().contains("bad", trap.words());
  }

  @ParameterizedTest
  @MethodSource("traps")
  void isRefusedAsAnUpgradeAndTheOldVersionGoesOn(Trap trap) throws IOException, Refusal {
    install(new SampleJar("bad").text("greeting.txt", "old"));
    Path upgrade = downloads.resolve("bad-2.jar");
    trap.maker().write(upgrade);

    assertThatThrownBy(() -> install(upgrade))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("bad-2.jar was not installed", trap.words());
    assertThat(greetings()).containsExactly("base", "old");
    assertThat(shelf.toFile().list()).containsExactly("bad.jar");
  }

  @ParameterizedTest
  @MethodSource("traps")
  void failsItsCheck(Trap trap) throws IOException, Refusal {
    trap.maker().write(downloads.resolve("bad.jar"));

    Finding finding = installer.check(downloads.resolve("bad.jar")).getLast();

    assertThat(finding.passed()).isFalse();
    assertThat(finding.text().in(Locale.ENGLISH)).contains(trap.words());
  }

  @Test
  void takesDownOnlyThePluginsThatDependOnIt() throws IOException {
    new SampleJar("a-child").header("Plugin-Dependencies", "bad").in(shelf);
    new SampleJar("bad").startedBy(Samples.Throws.class).in(shelf);
    new SampleJar("casual").header("Plugin-Dependencies", "bad?").in(shelf);

    assertThat(greetings()).containsExactly("base", "casual");
    assertThat(reason(listing("a-child"))).contains("bad, which is not running");
  }

  @Test
  void ofTwoJarsWithOneIdTheNewerRuns() throws IOException {
    new SampleJar("twin").text("greeting.txt", "old").as(shelf.resolve("a.jar"));
    new SampleJar("twin").header("Plugin-Version", "1.10.0").as(shelf.resolve("b.jar"));

    assertThat(greetings()).containsExactly("base", "twin");
    assertThat(reason(plugins.all().getLast())).contains("duplicate", "b.jar");
  }

  @Test
  void cannotTakeTheIdOfABundledPluginOrTheFileOfAnother() throws IOException, Refusal {
    install(new SampleJar("neko"));

    assertThatThrownBy(() -> install(new SampleJar("Neko"))).hasMessageContaining("duplicate");
    assertThatThrownBy(() -> install(new SampleJar("base"))).hasMessageContaining("duplicate");
  }

  @Test
  void aZipOnTheShelfIsLeftAloneWithTheFolderBesideIt() throws IOException {
    new SampleJar("data").as(shelf.resolve("data.zip"));
    Path kept = Files.writeString(Files.createDirectory(shelf.resolve("data")).resolve("x"), "x");

    assertThat(greetings()).containsExactly("base");
    assertThat(kept).hasContent("x");
  }

  @Test
  void aZipIsNeitherCheckedNorInstalledAndTheFolderBesideItStays() throws IOException, Refusal {
    Path zip = new SampleJar("data").as(downloads.resolve("data.zip"));
    Path kept = Files.createFile(Files.createDirectory(downloads.resolve("data")).resolve("kept"));

    assertThat(installer.check(zip)).isNotEmpty().noneMatch(finding -> finding.passed());
    assertThatThrownBy(() -> install(zip)).hasMessageContaining("not a jar");
    assertThat(kept).exists();
  }

  @Test
  void anExceptionInsideAHookIsLaidAtItsPluginsDoor() throws IOException, Refusal {
    install(new SampleJar("rude").offering(Samples.Rude.class));

    Throwable fault = new RuntimeException(catchThrowable(this::greetings));
    plugins.blame(plugins.culprit(fault).orElseThrow(), fault);

    assertThat(notices).containsExactly("The plugin rude failed: IllegalStateException: not today");
    assertThat(plugins.culprit(new IllegalStateException())).isEmpty();
  }

  @Test
  void oneThatThrowsAsItStopsIsStillRemoved() throws IOException, Refusal {
    install(new SampleJar("clingy").startedBy(Samples.Clings.class));
    assertThat(greetings()).contains("clingy");

    installer.remove("clingy");

    assertThat(greetings()).containsExactly("base");
    assertThat(shelf).isEmptyDirectory();
  }

  private static void cutShort(Path file) throws IOException {
    byte[] whole = Files.readAllBytes(new SampleJar("bad").as(file));
    Files.write(file, Arrays.copyOf(whole, whole.length / 2));
  }

  private static Trap jar(String words, UnaryOperator<SampleJar> fault) {
    return new Trap(words, file -> fault.apply(new SampleJar("bad")).as(file));
  }

  record Trap(String words, Maker maker) {
    @Override
    public String toString() {
      return words;
    }
  }

  interface Maker {
    void write(Path file) throws IOException;
  }
}
