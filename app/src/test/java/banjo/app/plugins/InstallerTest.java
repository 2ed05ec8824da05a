package banjo.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import banjo.api.text.Refusal;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class InstallerTest extends Sandpit {
  @Test
  void installsUpgradesDisablesEnablesAndRemovesWithNoRestart() throws IOException, Refusal {
    var changes = new AtomicInteger();
    plugins.addListener(changes::incrementAndGet);

    install(new SampleJar("neko"));
    assertThat(greetings()).containsExactly("base", "neko");
    install(new SampleJar("neko").header("Plugin-Version", "2.0.0").text("greeting.txt", "two"));
    assertThat(greetings()).containsExactly("base", "two");
    installer.disable("neko");
    assertThat(greetings()).containsExactly("base");
    installer.enable("neko");
    assertThat(greetings()).containsExactly("base", "two");
    installer.remove("neko");
    assertThat(greetings()).containsExactly("base");

    assertThat(changes).hasValue(5);
    assertThat(notices).isEmpty();
  }

  @Test
  void aBundledPluginStaysDisabledAcrossARestartAndCannotBeRemoved() throws Refusal {
    installer.disable("base");
    restart();

    assertThat(listing("base").state()).isEqualTo(Listing.State.DISABLED);
    assertThatThrownBy(() -> installer.remove("base")).hasMessageContaining("comes with Banjo");
    assertThatThrownBy(() -> installer.remove("nope")).hasMessage("There is no plugin nope.");
  }

  @Test
  void inspectingRunsNoCodeAndWhatIsInstalledIsWhatWasShown() throws IOException, Refusal {
    Path halting = new SampleJar("halts").startedBy(Samples.Halts.class).in(downloads);
    assertThat(installer.inspect(halting).sha256()).matches("[0-9a-f]{64}");

    Candidate shown = installer.inspect(new SampleJar("neko").in(downloads));
    new SampleJar("neko").text("greeting.txt", "swapped").in(downloads);
    installer.install(shown);

    assertThat(greetings()).containsExactly("base", "neko");
  }

  @Test
  void cardsAndCommandsAreKnownWithoutStartingAnything() throws IOException {
    new SampleJar("go")
        .startedBy(Samples.Halts.class)
        .descriptor(
            "\uFEFFvariants=go\r\nvariant.go.name=Go\r\nvariant.go.name.ja=囲碁\r\ncommands=go")
        .in(shelf);

    assertThat(plugins.variants().getFirst().name().in(Locale.JAPANESE)).isEqualTo("囲碁");
    assertThat(plugins.jars().getLast().descriptor().commands()).containsOnlyKeys("go");
  }

  @Test
  void theSameInstancesComeBackEvenAfterAnotherPluginChanges() throws IOException, Refusal {
    Object first = plugins.extensions(Samples.Greeter.class).getFirst().extension();
    install(new SampleJar("neko"));

    assertThat(plugins.extensions(Samples.Greeter.class).getFirst().extension()).isSameAs(first);
  }

  @Test
  void aSnapshotMeetsTheVersionThatItLeadsTo() throws IOException, Refusal {
    install(new SampleJar("parent").header("Plugin-Version", "1.0.0-SNAPSHOT"));
    install(new SampleJar("child").header("Plugin-Dependencies", "parent@>=1.0.0"));

    assertThat(greetings()).containsExactly("base", "parent", "child");
    assertThat(installer.stoppedWith("parent")).containsExactly("child", "parent");
  }

  @Test
  void anUpgradeThatWouldStopAnotherPluginIsRefused() throws IOException, Refusal {
    install(new SampleJar("parent"));
    install(new SampleJar("child").header("Plugin-Dependencies", "parent@<2.0.0"));

    assertThatThrownBy(() -> install(new SampleJar("parent").header("Plugin-Version", "2.0.0")))
        .hasMessageContaining("child would stop working");
    assertThat(greetings()).containsExactly("base", "parent", "child");
  }

  @Test
  void aRuleThatIsTakenIsRefusedBothOnInstallingAndOnEnabling() throws IOException, Refusal {
    install(new SampleJar("a").descriptor("rules=neko"));
    SampleJar rival = new SampleJar("b").descriptor("rules=neko");
    assertThatThrownBy(() -> install(rival))
        .hasMessageContaining("neko is a duplicate: the plugin a");

    installer.disable("a");
    install(rival);

    assertThatThrownBy(() -> installer.enable("a")).hasMessageContaining("the plugin b");
    assertThat(greetings()).containsExactly("base", "b");
  }

  @Test
  void namesThePluginToInstallOrEnableForARule() throws IOException, Refusal {
    Path extra =
        new SampleJar("more")
            .descriptor("rules=anti-neko\nrule.anti-neko.names=ネコ, Cat")
            .in(extras);
    assertThat(plugins.idleWithRule("Anti Neko")).contains("more");
    assertThat(plugins.idleWithRule("ネコ")).contains("more");
    assertThat(plugins.idleWithRule("annan")).isEmpty();

    install(extra);
    installer.disable("base");

    assertThat(installer.extras()).isEmpty();
    assertThat(plugins.idleWithRule("cat")).isEmpty();
    assertThat(plugins.idleWithRule("annan")).contains("base");
  }

  @Test
  void aCheckInstallsNothingAndFindsADescriptorThatLies() throws IOException, Refusal {
    Path jar = new SampleJar("liar").offering(Samples.Echo.class).in(downloads);

    assertThat(installer.check(jar).getLast().text().in(Locale.ENGLISH)).contains("commands=echo");
    assertThat(shelf).isEmptyDirectory();
  }

  @Test
  void afterRemovalTheClassLoaderIsCollected() throws IOException, Refusal, InterruptedException {
    install(new SampleJar("neko"));
    WeakReference<ClassLoader> loader = lastLoader();

    installer.remove("neko");
    for (int i = 0; i < 50 && !loader.refersTo(null); i++) {
      System.gc();
      Thread.sleep(20);
    }

    assertThat(loader.get()).isNull();
  }

  @Test
  void afterRemovalNoFileStaysOpen() throws IOException, Refusal {
    assumeTrue(Files.isDirectory(Path.of("/proc/self/fd")));
    install(new SampleJar("open-file"));
    assertThat(greetings()).contains("open-file");
    assertThat(openFiles()).anyMatch(name -> name.contains("open-file.jar"));

    installer.remove("open-file");

    assertThat(openFiles()).noneMatch(name -> name.contains("open-file"));
  }

  private WeakReference<ClassLoader> lastLoader() {
    Samples.Greeter greeter = plugins.extensions(Samples.Greeter.class).getLast().extension();
    assertThat(greeter.greet()).isEqualTo("neko");
    return new WeakReference<>(greeter.getClass().getClassLoader());
  }

  private static List<String> openFiles() throws IOException {
    var names = new ArrayList<String>();
    try (var descriptors = Files.newDirectoryStream(Path.of("/proc/self/fd"))) {
      for (Path descriptor : descriptors) {
        if (Files.isSymbolicLink(descriptor)) {
          names.add(Files.readSymbolicLink(descriptor).toString());
        }
      }
    }
    return names;
  }
}
