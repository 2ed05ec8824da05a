package banjo.app.plugins;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import banjo.api.text.Refusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/// Catches a plugin that takes Banjo down or never returns while it starts.
///
/// A mark stays on the shelf while the plugin starts, locked by the process. The system drops the
/// lock when the process ends, so a mark that nobody holds was left by a crash or a kill.
final class StartGuard {
  static final int SECONDS = Integer.getInteger("banjo.startSeconds", 10);

  private static final String ENDING = ".starting";

  private final Shelf shelf;

  StartGuard(Shelf shelf) {
    this.shelf = shelf;
  }

  /// Does work on a thread of its own, and gives it up after [#SECONDS]. An interrupt is kept for
  /// later, since a plugin that is half started can be neither used nor unloaded.
  static <T> T inTime(Callable<T> work) throws ExecutionException, TimeoutException {
    var task = new FutureTask<>(work);
    Thread.ofPlatform().daemon().name("plugin start").start(task);
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return task.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException _) {
          interrupted = true;
        }
      }
    } finally {
      task.cancel(true);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /// Marks a plugin as starting, until the answer is run. On a read-only shelf it does nothing.
  Runnable mark(String plugin) {
    Path file = shelf.folder().resolve(plugin + "@" + ownMarks() + System.nanoTime() + ENDING);
    try {
      FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE);
      try {
        channel.lock();
        channel.write(ByteBuffer.allocate(1));
        return () -> erase(channel, file);
      } catch (IOException _) {
        erase(channel, file);
        return () -> {};
      }
    } catch (IOException _) {
      return () -> {};
    }
  }

  /// Disables the plugins whose start never ended, and names them.
  List<String> sweep() throws IOException, Refusal {
    var crashed = new ArrayList<String>();
    if (Files.isDirectory(shelf.folder())) {
      try (var files = Files.newDirectoryStream(shelf.folder())) {
        for (Path file : files) {
          String name = String.valueOf(file.getFileName());
          int at = name.indexOf('@');
          if (name.endsWith(ENDING)
              && at > 0
              && !name.startsWith(ownMarks(), at + 1)
              && abandoned(file)) {
            shelf.disable(name.substring(0, at), Shelf.Cause.CRASH);
            shelf.delete(file);
            crashed.add(name.substring(0, at));
          }
        }
      }
    }
    return crashed;
  }

  /// An empty mark is one that its process has not locked yet. One that is gone by the time that
  /// the lock is had was erased in good order.
  private static boolean abandoned(Path file) {
    try (var channel = FileChannel.open(file, WRITE)) {
      return channel.size() > 0 && channel.tryLock() != null && channel.size() > 0;
    } catch (IOException _) {
      return false;
    }
  }

  private static void erase(FileChannel channel, Path file) {
    try (channel) {
      channel.truncate(0);
      Files.delete(file);
    } catch (IOException _) {
      // An empty mark accuses nobody.
    }
  }

  private static String ownMarks() {
    return ProcessHandle.current().pid() + "-";
  }
}
