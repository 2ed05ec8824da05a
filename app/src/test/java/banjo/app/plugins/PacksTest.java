package banjo.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PacksTest extends Sandpit {
  @BeforeEach
  void bundleALoader() throws IOException {
    new SampleJar("loader").offering(Samples.WordPacks.class).in(bundled);
  }

  @Test
  void aPackIsInstalledUpgradedListedAndRemovedLikeAJar() throws IOException, Refusal {
    install(pack("zoo 1.0.0 camel"));
    assertThat(installer.inspect(pack("zoo 1.1.0 zebra")).replaces()).contains("1.0.0");
    install(pack("zoo 1.1.0 zebra"));
    restart();

    assertThat(greetings()).containsExactly("base", "zebra");
    assertThat(listing("zoo").descriptor().version()).isEqualTo("1.1.0");

    installer.disable("zoo");
    assertThat(greetings()).containsExactly("base");
    assertThat(plugins.idleWithRule("zebra")).contains("zoo");

    installer.remove("zoo");
    assertThat(shelf).isEmptyDirectory();
  }

  @Test
  void aPackMayUseAnotherWhateverTheirNames() throws IOException, Refusal {
    install(pack("zoo 1.0.0 camel"));
    install(pack("ark 1.0.0 pair zoo"));
    install(pack("ark 2.0.0 pair zoo"));

    assertThat(greetings()).containsExactly("base", "camel", "pair");

    installer.remove("zoo");
    assertThat(reason(listing("ark"))).contains("unknown zoo");
  }

  @Test
  void aBadPackIsRefusedInItsLoadersWords() {
    assertThatThrownBy(() -> install(pack("zoo"))).hasMessageContaining("line 1: too few words");
    assertThatThrownBy(() -> install(pack("zoo 1.0.0 annan"))).hasMessageContaining("duplicate");
    assertThatThrownBy(() -> install(pack("base 1.0.0 x"))).hasMessageContaining("duplicate");
    assertThatThrownBy(() -> install(pack("../zoo 1.0.0 x"))).hasMessageContaining("plugin's id");
  }

  @Test
  void aPackWaitsWhileItsLoaderIsDisabled() throws IOException, Refusal {
    install(pack("zoo 1.0.0 camel"));

    installer.disable("loader");
    assertThat(reason(listing("zoo"))).isEqualTo("No running plugin reads rule packs.");

    installer.enable("loader");
    assertThat(greetings()).contains("camel");
  }

  private Path pack(String words) throws IOException {
    return Files.writeString(downloads.resolve("mine.yaml"), words);
  }
}
