package banjo.alkkagi.view;

import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.records.GameRecord;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/// The unfinished game, kept on disk after every flick. Writes go in order, off the event thread.
final class Recovery {
  private final Stage stage;
  private final Path file;
  private final ExecutorService disk =
      Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());
  private boolean waiting;

  /// Only the thread of `disk` touches this.
  private boolean warned;

  Recovery(Stage stage) {
    this.stage = stage;
    file = stage.folder().resolve("unfinished.alkkagi");
    waiting = Files.isRegularFile(file);
  }

  boolean waiting() {
    return waiting;
  }

  void keep(GameRecord record) {
    waiting = true;
    disk.execute(() -> {
      try {
        SafeFile.write(file, record.bytes());
      } catch (Refusal refusal) {
        warn(refusal);
      }
    });
  }

  void clear() {
    waiting = false;
    disk.execute(() -> {
      try {
        Files.deleteIfExists(file);
      } catch (IOException e) {
        warn(new Refusal(SafeFile.cause(e), e));
      }
    });
  }

  /// Waits for earlier writes, so it is not for the event thread.
  GameRecord read(Rulebook rulebook) throws Refusal, InterruptedException, ExecutionException {
    disk.submit(() -> {}).get();
    return GameRecord.read(file, rulebook);
  }

  /// Finishes the last write.
  void close() {
    disk.close();
  }

  private void warn(Refusal refusal) {
    if (!warned) {
      warned = true;
      var _ = stage.after(0, () -> stage.notice(Form.MESSAGES.get("unkept", refusal.text())));
    }
  }
}
