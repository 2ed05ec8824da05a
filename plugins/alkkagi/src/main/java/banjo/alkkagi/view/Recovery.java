package banjo.alkkagi.view;

import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.records.GameRecord;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/// Unfinished games, kept on disk after every flick. Each has its own file, so that a new game
/// never replaces one that a crash or a restart broke off. Writes go in order, off the event
/// thread.
final class Recovery {
  /// A game that can be resumed, and when it was last played.
  record Kept(Path file, Instant time) {}

  private final Stage stage;
  private final Path folder;
  private final Map<Path, Instant> files = new HashMap<>();
  private final ExecutorService disk =
      Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());

  /// The file of the match in hand.
  private @Nullable Path current;

  /// The file of a match that the players chose to leave. The next match replaces it.
  private @Nullable Path left;

  private volatile boolean warned;

  Recovery(Stage stage) {
    this.stage = stage;
    folder = stage.folder().resolve("unfinished");
    if (Files.isDirectory(folder)) {
      try (var listing = Files.newDirectoryStream(folder, "*.alkkagi")) {
        for (Path file : listing) {
          files.put(file, Files.getLastModifiedTime(file).toInstant());
        }
      } catch (IOException e) {
        warn(new Refusal(SafeFile.cause(e), e));
      }
    }
  }

  /// The game that was played last.
  Optional<Kept> offer() {
    return files.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(newest -> new Kept(newest.getKey(), newest.getValue()));
  }

  /// Waits for earlier writes, so it is not for the event thread.
  GameRecord read(Kept kept, Rulebook rulebook)
      throws Refusal, InterruptedException, ExecutionException {
    disk.submit(() -> {}).get();
    return GameRecord.read(kept.file(), rulebook);
  }

  /// Makes a kept game the match in hand.
  void takeUp(Kept kept) {
    current = kept.file();
    if (kept.file().equals(left)) {
      left = null;
    }
  }

  void discard(Kept kept) {
    delete(kept.file());
  }

  /// Writes the match in hand.
  void keep(GameRecord record) {
    boolean begins = current == null;
    Path file = current == null ? folder.resolve(UUID.randomUUID() + ".alkkagi") : current;
    current = file;
    files.put(file, Instant.now());
    disk.execute(() -> {
      try {
        SafeFile.write(file, record.bytes());
      } catch (Refusal refusal) {
        warn(refusal);
      }
    });
    if (begins) {
      delete(left);
      left = null;
    }
  }

  /// The match in hand is over, or given up.
  void end() {
    delete(current);
    current = null;
  }

  /// The players leave the match in hand. It is on offer until they start another.
  void leave() {
    left = current == null ? left : current;
    current = null;
  }

  /// The match in hand is broken off against the players' will. It stays on offer.
  void setAside() {
    current = null;
  }

  /// Finishes the last write.
  void close() {
    disk.close();
  }

  private void delete(@Nullable Path file) {
    if (file != null && files.remove(file) != null) {
      disk.execute(() -> {
        try {
          Files.deleteIfExists(file);
        } catch (IOException e) {
          warn(new Refusal(SafeFile.cause(e), e));
        }
      });
    }
  }

  private void warn(Refusal refusal) {
    if (!warned) {
      warned = true;
      var _ = stage.after(0, () -> stage.notice(Form.MESSAGES.get("unkept", refusal.text())));
    }
  }
}
