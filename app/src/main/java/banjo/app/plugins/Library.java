package banjo.app.plugins;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.SafeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// The files of the bundled, optional and installed plugins, as they were last read.
final class Library {
  private static final Messages MESSAGES = new Messages(Library.class);

  private final Path installation;
  private final Shelf shelf;
  private final Optional<Path> candidate;
  private final Consumer<Text> notices;
  private Set<Shelf.Stamp> seen = Set.of();
  private @Nullable Scan scan;

  /// @param candidate a file on trial, which counts as installed
  Library(Path installation, Shelf shelf, Optional<Path> candidate, Consumer<Text> notices) {
    this.installation = installation;
    this.shelf = shelf;
    this.candidate = candidate;
    this.notices = notices;
  }

  Shelf shelf() {
    return shelf;
  }

  /// The same folders with a file on trial, about which nobody is told.
  Library trying(Path file) {
    return new Library(installation, shelf, Optional.of(file), _ -> {});
  }

  Optional<Path> onTrial() {
    return candidate;
  }

  Scan scan() {
    if (scan == null) {
      disableCrashed();
      seen = shelf.stamps();
      scan = Scan.of(filesIn(installation.resolve("plugins")), candidate, filesIn(shelf.folder()));
    }
    return scan;
  }

  void forget() {
    scan = null;
  }

  /// The plugins that have been installed, removed, enabled or disabled since the last scan.
  List<String> changed() {
    scan();
    Set<Shelf.Stamp> now = shelf.stamps();
    var either = new HashSet<>(now);
    either.addAll(seen);
    either.removeIf(stamp -> now.contains(stamp) && seen.contains(stamp));
    return either.stream().map(Shelf.Stamp::plugin).distinct().sorted().toList();
  }

  List<Jar> extras() {
    return Scan.of(filesIn(installation.resolve("extras")), Optional.empty(), List.of()).jars();
  }

  private void disableCrashed() {
    try {
      for (String plugin : new StartGuard(shelf).sweep()) {
        notices.accept(MESSAGES.get("idle", plugin, Shelf.Cause.CRASH.text()));
      }
    } catch (Refusal refusal) {
      notices.accept(refusal.text());
    } catch (IOException _) {
      // The scan lists the same folder, and tells the user.
    }
  }

  private List<Path> filesIn(Path folder) {
    try {
      return Shelf.filesIn(folder);
    } catch (IOException e) {
      notices.accept(MESSAGES.get("shelf.unread", folder, SafeFile.cause(e)));
      return List.of();
    }
  }
}
