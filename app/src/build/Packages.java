import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/// Makes the packages that need no Java: an app image, this system's installer, and a portable zip.
record Packages(Platform platform, Path install, Path out, Path work, String version) {
  private static final String ABOUT = "Alkkagi and fairy tsume shogi";
  private static final Path ICON = Path.of("src/main/resources/banjo/app/icon.svg");
  private static final List<String> API = List.of("banjo-api", "pf4j", "slf4j-api", "jspecify");

  /// The extensions that belong to Banjo alone; it does not take over those of other programs.
  private static final Map<String, String> FILE_TYPES =
      Map.of("tsume", "Tsume shogi problem", "lesson", "Banjo lesson", "alkkagi", "Alkkagi game");

  /// How jpackage lays out an image on each system, and what it is told for the installer.
  enum Platform {
    LINUX(
        "banjo",
        "banjo",
        "lib/app",
        "png",
        "deb",
        "--linux-shortcut --linux-menu-group Game;BoardGame;Education; --linux-app-category games"
            + " --linux-package-deps fontconfig"),
    MACOS("Banjo", "Banjo.app", "Contents/app", "icns", "dmg", "--mac-package-name Banjo"),
    WINDOWS(
        "Banjo", "Banjo", "app", "ico", "msi", "--win-menu --win-shortcut --win-per-user-install");

    final String launcher;
    final String image;
    final String app;
    final String icon;
    final String installer;
    final List<String> options;

    Platform(String launcher, String image, String app, String icon, String type, String options) {
      this.launcher = launcher;
      this.image = image;
      this.app = app;
      this.icon = "icon." + icon;
      this.installer = type;
      this.options = List.of(options.split(" "));
    }

    static Platform here() {
      String name = System.getProperty("os.name");
      return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }
  }

  /// Takes the runnable copy, Maven's build folder and the version.
  static void main(String[] args) throws IOException, InterruptedException {
    Path out = Tools.fresh(Path.of(args[1], "packages"));
    Path work = Tools.fresh(Path.of(args[1], "packaging"));
    new Packages(Platform.here(), Path.of(args[0]), out, work, args[2]).make();
  }

  private void make() throws IOException, InterruptedException {
    Icons.write(ICON, work);
    Path content = work.resolve("content");
    for (String folder : List.of("plugins", "extras", "fonts", "help", "javadoc", "licences")) {
      Tools.copy(install.resolve(folder), content.resolve(folder));
    }
    for (String library : API) {
      Tools.copy(
          install.resolve("lib", library + ".jar"), content.resolve("lib", library + ".jar"));
    }
    Path runtime = runtime(content);
    Path optionsFile = Files.write(content.resolve("lib", "jvm.options"), options("jvm"));
    Files.write(content.resolve("lib", "window.options"), options("window"));
    List<Object> options =
        List.of("@" + optionsFile, "-m", OneModule.NAME + "/banjo.app.Rehearsal");
    Caches.record(runtime.resolve("bin", "java"), options, content, work.resolve("rehearsal"));
    Path image = image(runtime, content);
    installer(image);
    zip(image);
  }

  private Path runtime(Path content) throws IOException, InterruptedException {
    Path classes = work.resolve("module");
    new OneModule(classes, content.resolve("licences")).build(Tools.jars(install.resolve("lib")));
    Path runtime = work.resolve("runtime");
    Tools.run(
        Tools.jdk("jlink"),
        List.of("--module-path", classes, "--add-modules", OneModule.NAME, "--output", runtime),
        List.of("--include-locales", "en,ja,ko", "--no-header-files", "--no-man-pages"));
    return runtime;
  }

  private List<String> options(String name) throws IOException {
    return Files.readAllLines(install.resolve("lib", name + ".options")).stream()
        .filter(line -> line.startsWith("-"))
        .map(line -> line.replace("ALL-UNNAMED", OneModule.NAME))
        .toList();
  }

  /// The options of a launcher. jpackage splits them at spaces, and expands `$APPDIR` at each
  /// start.
  private String launcherOptions(String cache) throws IOException {
    return String.join(" ", options("jvm"))
        + (cache.equals("window") ? " " + String.join(" ", options("window")) : "")
        + (" -XX:AOTCache=$APPDIR/lib/" + cache + ".aot -Dbanjo.install=$APPDIR");
  }

  private Path image(Path runtime, Path content) throws IOException, InterruptedException {
    Tools.run(
        Tools.jdk("jpackage"),
        List.of("--type", "app-image", "--dest", out, "--runtime-image", runtime),
        List.of("--module", OneModule.NAME + "/banjo.app.Main"),
        List.of("--java-options", launcherOptions("window")),
        platform == Platform.LINUX ? List.of() : consoleLauncher(),
        identity());
    Path image = out.resolve(platform.image);
    for (String name : content.toFile().list()) {
      Tools.copy(content.resolve(name), image.resolve(platform.app).resolve(name));
    }
    if (platform == Platform.LINUX) {
      // jpackage's launcher cannot start from a folder with kanji in the C locale. The script can.
      Files.copy(install.resolve("bin", "banjo"), image.resolve("bin", "banjo"), REPLACE_EXISTING);
      Files.delete(image.resolve("lib", "libapplauncher.so"));
    }
    return image;
  }

  private List<String> consoleLauncher() throws IOException {
    String settings =
        """
        java-options=%s
        win-console=true
        win-menu=false
        win-shortcut=false
        """
            .formatted(launcherOptions("command"));
    Path file = Files.writeString(work.resolve("console.properties"), settings);
    return List.of("--add-launcher", "banjo-cli=" + file);
  }

  private void installer(Path image) throws IOException, InterruptedException {
    var associations = new ArrayList<Object>();
    for (Map.Entry<String, String> type : FILE_TYPES.entrySet()) {
      String text =
          "extension=%1$s%nmime-type=application/x-banjo-%1$s%ndescription=%2$s%n"
              .formatted(type.getKey(), type.getValue());
      associations.add("--file-associations");
      associations.add(Files.writeString(work.resolve(type.getKey() + ".properties"), text));
    }
    Tools.run(
        Tools.jdk("jpackage"),
        List.of("--type", platform.installer, "--dest", out, "--app-image", image),
        List.of("--resource-dir", Path.of("src/build/installer")),
        identity(),
        platform.options,
        associations);
  }

  private List<Object> identity() {
    return List.of(
        "--name",
        platform.launcher,
        "--app-version",
        version,
        "--vendor",
        "The Banjo project",
        "--description",
        ABOUT,
        "--icon",
        work.resolve(platform.icon));
  }

  /// The folder `portable` makes Banjo keep the user's files beside itself.
  private void zip(Path image) throws IOException {
    String system = platform.name().toLowerCase(Locale.ROOT) + "-" + System.getProperty("os.arch");
    Path file = out.resolve("banjo-" + version + "-" + system + "-portable.zip");
    Map<String, ?> settings = Map.of("create", true, "enablePosixFileAttributes", true);
    try (FileSystem zip = FileSystems.newFileSystem(file, settings)) {
      for (Path path : Tools.tree(image)) {
        Path entry = zip.getPath(out.relativize(path).toString());
        Files.copy(path, entry);
        if (platform != Platform.WINDOWS) {
          Files.setPosixFilePermissions(entry, Files.getPosixFilePermissions(path));
        }
      }
      Files.createDirectory(zip.getPath(platform.image, platform.app, "portable"));
    }
  }
}
