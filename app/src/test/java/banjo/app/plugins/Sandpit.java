package banjo.app.plugins;

import banjo.api.text.Refusal;
import banjo.app.host.Environment;
import banjo.app.host.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// An installation with one bundled plugin, `base`, which has the rule `annan`.
abstract class Sandpit {
  final List<String> notices = new ArrayList<>();
  Path bundled;
  Path extras;
  Path shelf;
  Path downloads;
  Plugins plugins;
  Installer installer;

  private Folders folders;

  @BeforeEach
  void layOut(@TempDir Path root) throws IOException {
    folders = new Folders(root.resolve("盤 上"), root.resolve("home"));
    bundled = folders.installation().resolve("plugins");
    extras = folders.installation().resolve("extras");
    shelf = Files.createDirectories(folders.user().resolve("plugins"));
    downloads = Files.createDirectories(root.resolve("downloads"));
    new SampleJar("base").descriptor("rules=annan").in(bundled);
    open();
  }

  @AfterEach
  void close() {
    plugins.close();
  }

  void restart() {
    close();
    open();
  }

  Listing install(SampleJar jar) throws IOException, Refusal {
    return install(jar.in(downloads));
  }

  Listing install(Path file) throws Refusal {
    return installer.install(installer.inspect(file));
  }

  List<String> greetings() {
    return plugins.extensions(Samples.Greeter.class).stream()
        .map(offer -> offer.extension().greet())
        .toList();
  }

  Listing listing(String id) {
    return plugins.all().stream().filter(l -> l.id().equals(id)).findFirst().orElseThrow();
  }

  static String reason(Listing listing) {
    return listing.reason().orElseThrow().in(Locale.ENGLISH);
  }

  private void open() {
    var environment = new Environment(folders);
    environment.onNotice(text -> notices.add(text.in(Locale.ENGLISH)));
    plugins = environment.plugins();
    installer = new Installer(plugins);
  }
}
