package banjo.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.SafeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/// The user's folder of plugins. Each fact in it is a file of its own, `ID.jar`, `ID.pack.yaml` or
/// `ID.disabled`, so each change is one step, and two copies of Banjo cannot undo each other's.
record Shelf(Path folder) {
  private static final Messages MESSAGES = new Messages(Shelf.class);
  private static final String ENDINGS = "(?i)\\.(jar|(pack\\.)?ya?ml|disabled)$";

  /// Why a plugin is disabled.
  enum Cause {
    CHOICE,
    CRASH,
    HANG;

    Text text() {
      return MESSAGES.get("disabled." + name().toLowerCase(Locale.ROOT));
    }
  }

  /// A file of a plugin's, as it was at one time.
  record Stamp(String name, long modified, long size) {
    String plugin() {
      return name.replaceFirst(ENDINGS, "");
    }
  }

  static boolean isPack(Path file) {
    return endsWith(file, ".yaml") || endsWith(file, ".yml");
  }

  static boolean endsWith(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }

  /// The jars and packs in a folder, by name.
  static List<Path> filesIn(Path folder) throws IOException {
    var files = new ArrayList<Path>();
    if (Files.isDirectory(folder)) {
      try (var all = Files.newDirectoryStream(folder)) {
        for (Path file : all) {
          boolean hidden = String.valueOf(file.getFileName()).startsWith(".");
          if (!hidden && (endsWith(file, ".jar") || isPack(file))) {
            files.add(file);
          }
        }
      }
    }
    files.sort(null);
    return files;
  }

  Set<Stamp> stamps() {
    var stamps = new HashSet<Stamp>();
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      var stamp = new Stamp(file.getName(), file.lastModified(), file.length());
      if (!stamp.plugin().equals(stamp.name())) {
        stamps.add(stamp);
      }
    }
    return stamps;
  }

  Optional<Cause> disabled(String plugin) {
    Path marker = marker(plugin);
    if (!Files.exists(marker)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Cause.valueOf(Files.readAllLines(marker).getLast()));
    } catch (IOException | RuntimeException _) {
      return Optional.of(Cause.CHOICE);
    }
  }

  void disable(String plugin, Cause cause) throws Refusal {
    SafeFile.write(marker(plugin), ("format=1\n" + cause.name() + "\n").getBytes(UTF_8));
  }

  void enable(String plugin) throws Refusal {
    delete(marker(plugin));
  }

  /// Puts a plugin in place of any earlier version in one step.
  Path put(String plugin, boolean pack, byte[] bytes) throws Refusal {
    Path file = folder.resolve(plugin + (pack ? ".pack.yaml" : ".jar"));
    SafeFile.write(file, bytes);
    return file;
  }

  void delete(Path file) throws Refusal {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("shelf.delete", file, SafeFile.cause(e)), e);
    }
  }

  private Path marker(String plugin) {
    return folder.resolve(plugin + ".disabled");
  }
}
