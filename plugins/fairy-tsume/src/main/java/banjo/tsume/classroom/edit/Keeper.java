package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.page.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/// Keeps an editor's work from being lost: it saves, asks before closing, and puts each change in
/// the locker.
final class Keeper {
  private static final Messages MESSAGES = new Messages(Keeper.class);

  private final Desk desk;
  private final Stage stage;
  private final Product product;
  private final Locker locker;
  private final Errand saving;
  private Lesson work;
  private @Nullable Lesson saved;
  private @Nullable Lesson settled;
  private @Nullable Path file;
  private Optional<FileTime> stamp;
  private long revision;
  private boolean storing;
  private boolean warned;
  private boolean busy;

  /// Starts on work that is as its file has it, or that has no file and need not be kept.
  Keeper(Desk desk, Product product, Lesson work, @Nullable Path file, Locker locker) {
    this.desk = desk;
    this.product = product;
    this.work = work;
    this.file = file;
    this.locker = locker;
    stage = desk.stage();
    saving = new Errand(stage);
    saved = work;
    stamp = stamp(file);
  }

  /// The work may have been read long ago. If its file differs by now, saving will ask first.
  void compareWithFile() {
    Path origin = file;
    Lesson read = work;
    Optional<FileTime> seen = stamp;
    Rulebook rulebook = desk.rulebook();
    Runnable differs = () -> stamp = stamp.filter(_ -> !stamp.equals(seen));
    if (origin != null) {
      new Errand(stage)
          .start(
              () -> LessonFile.read(origin, rulebook).equals(read),
              same -> {
                if (!same) {
                  differs.run();
                }
              },
              _ -> differs.run());
    }
  }

  /// Says that the work exists nowhere else, or that its file has been replaced since.
  void markUnsaved(Optional<FileTime> lastSeen) {
    saved = null;
    stamp = lastSeen;
    follow(work, true);
  }

  boolean hasChanges() {
    return !work.equals(saved);
  }

  /// Takes note of the work as it is now.
  void follow(Lesson now) {
    follow(now, !now.equals(work));
  }

  private void follow(Lesson now, boolean changed) {
    work = now;
    if (changed) {
      revision++;
      store();
    }
  }

  /// Writes the latest revision to the locker, one write at a time.
  private void store() {
    if (storing) {
      return;
    }
    storing = true;
    long mine = revision;
    Lesson lesson = hasChanges() ? work : null;
    var origin = Optional.ofNullable(file);
    Optional<FileTime> seen = stamp;
    new Errand(stage)
        .start(
            () -> {
              locker.keep(
                  mine,
                  lesson == null
                      ? null
                      : new Locker.Work(LessonFile.write(lesson), product, origin, seen));
              return mine;
            },
            this::stored,
            reason -> {
              if (!warned) {
                warned = true;
                stage.notice(reason);
              }
              stored(mine);
            });
  }

  private void stored(long written) {
    storing = false;
    if (written < revision) {
      store();
    }
  }

  /// Saves in the background.
  ///
  /// @param elsewhere whether to ask for a file even if there is one
  /// @param then runs after a success
  void save(boolean elsewhere, Runnable then) {
    Path target = busy ? null : target(elsewhere).orElse(null);
    if (target == null) {
      return;
    }
    busy = true;
    Lesson lesson = work;
    Rulebook rulebook = desk.rulebook();
    saving.start(
        () -> write(lesson, target, rulebook),
        time -> {
          busy = false;
          saved = lesson;
          file = target;
          stamp = time;
          follow(work, true);
          stage.remember(target);
          stage.notice(MESSAGES.get("saved", target.getFileName()));
          then.run();
        },
        reason -> {
          busy = false;
          fail(reason);
        });
  }

  private Optional<FileTime> write(Lesson lesson, Path target, Rulebook rulebook) throws Refusal {
    product.save(lesson, target, rulebook);
    return stamp(target);
  }

  private void fail(Text reason) {
    stage.error(MESSAGES.get("saveFailed", reason));
  }

  /// Where to save. A file that something else has changed is not replaced without asking.
  private Optional<Path> target(boolean elsewhere) {
    if (file != null && !elsewhere) {
      if (busy || !Files.exists(file) || stamp(file).equals(stamp)) {
        return Optional.of(file);
      }
      OptionalInt answer =
          stage.ask(
              MESSAGES.get("changedOnDisk", file.getFileName()),
              List.of(MESSAGES.get("saveAs"), MESSAGES.get("replace")));
      if (answer.orElse(1) == 1) {
        return Optional.of(file).filter(_ -> answer.isPresent());
      }
    }
    return stage.chooseSave(FileNames.of(product.title(work, stage.locale()), product.extension()));
  }

  private static Optional<FileTime> stamp(@Nullable Path file) {
    try {
      return file == null ? Optional.empty() : Optional.of(Files.getLastModifiedTime(file));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /// Asks about changes. The window may be about to close, so this save is not in the background.
  boolean mayClose() {
    try {
      if (hasChanges()) {
        OptionalInt answer =
            stage.ask(
                MESSAGES.get("askSave", product.title(work, stage.locale())),
                List.of(MESSAGES.get("save"), MESSAGES.get("discard")));
        if (answer.isEmpty() || (answer.getAsInt() == 0 && !saveNow())) {
          return false;
        }
      }
      settled = work;
      return true;
    } catch (Refusal refusal) {
      fail(refusal.text());
      return false;
    }
  }

  private boolean saveNow() throws Refusal {
    Path target = target(false).orElse(null);
    if (target == null) {
      return false;
    }
    saving.cancel();
    busy = false;
    stamp = write(work, target, desk.rulebook());
    saved = work;
    file = target;
    stage.remember(target);
    return true;
  }

  /// Lets go of the locker. Work that the user was not asked about stays in it.
  void close() {
    try (locker) {
      boolean keep = hasChanges() && !work.equals(settled);
      locker.keep(
          ++revision,
          keep
              ? new Locker.Work(LessonFile.write(work), product, Optional.ofNullable(file), stamp)
              : null);
    } catch (Refusal refusal) {
      stage.notice(refusal.text());
    }
  }
}
