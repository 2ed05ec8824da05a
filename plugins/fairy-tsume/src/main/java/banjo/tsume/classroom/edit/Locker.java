package banjo.tsume.classroom.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.tsume.formats.Encoding;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// The place where one editor keeps its unsaved work. The editor holds a file lock, which the
/// system lifts when the process dies: that tells abandoned work from that of a running copy.
final class Locker implements AutoCloseable {
  private static final Messages MESSAGES = new Messages(Locker.class);
  private static final String DRAFT = ".draft";
  private static final String FORMAT = "1";

  private final Path draft;
  private final Path lock;
  private @Nullable FileChannel held;
  private long newest;

  /// Unsaved work.
  ///
  /// @param text the lesson as its file would hold it
  /// @param origin the file that it was last saved in
  /// @param stamp when that file had last changed, as far as the editor knew
  record Work(String text, Product product, Optional<Path> origin, Optional<FileTime> stamp) {}

  private Locker(Path draft) {
    this.draft = draft;
    lock = draft.resolveSibling(draft.getFileName() + ".lock");
  }

  /// A new locker. Nothing is written until there is work to keep.
  static Locker in(Path home) {
    return new Locker(folder(home).resolve(UUID.randomUUID() + DRAFT));
  }

  /// Takes over each locker whose editor is gone.
  static List<Locker> abandoned(Path home) throws Refusal {
    var found = new ArrayList<Locker>();
    if (!Files.isDirectory(folder(home))) {
      return found;
    }
    try (var drafts = Files.newDirectoryStream(folder(home), "*" + DRAFT)) {
      for (Path draft : drafts) {
        var locker = new Locker(draft);
        if (locker.claim() && Files.exists(draft)) {
          found.add(locker);
        } else {
          locker.close();
        }
      }
    } catch (IOException e) {
      found.forEach(Locker::close);
      throw new Refusal(MESSAGES.get("locker.unreadable", folder(home), SafeFile.cause(e)), e);
    }
    return found;
  }

  private static Path folder(Path home) {
    return home.resolve("unsaved");
  }

  private boolean claim() throws IOException {
    var channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      held = channel.tryLock() == null ? null : channel;
    } catch (OverlappingFileLockException _) {
      held = null;
    } finally {
      if (held == null) {
        channel.close();
      }
    }
    return held != null;
  }

  /// Keeps the work, or with null forgets it. Calls may arrive out of order from several threads:
  /// the highest revision wins.
  synchronized void keep(long revision, @Nullable Work work) throws Refusal {
    if (revision < newest) {
      return;
    }
    newest = revision;
    try {
      if (work == null) {
        Files.deleteIfExists(draft);
        return;
      }
      if (held == null) {
        Files.createDirectories(draft.resolveSibling(""));
        claim();
      }
      var fields = new Properties();
      fields.setProperty("format", FORMAT);
      fields.setProperty("product", work.product().name());
      fields.setProperty("text", work.text());
      work.origin()
          .ifPresent(file -> fields.setProperty("origin", file.toAbsolutePath().toString()));
      work.stamp().ifPresent(time -> fields.setProperty("stamp", time.toInstant().toString()));
      var out = new StringWriter();
      fields.store(out, null);
      SafeFile.write(draft, out.toString().getBytes(UTF_8));
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("locker.unwritable", draft, SafeFile.cause(e)), e);
    }
  }

  Path file() {
    return draft;
  }

  Work work() throws Refusal {
    var fields = new Properties();
    try {
      fields.load(
          new StringReader(new String(SafeFile.read(draft, 2 * Encoding.MAX_MEGABYTES), UTF_8)));
      if (FORMAT.equals(fields.getProperty("format"))) {
        return new Work(
            fields.getProperty("text", ""),
            Product.valueOf(fields.getProperty("product", "")),
            Optional.ofNullable(fields.getProperty("origin")).map(Path::of),
            Optional.ofNullable(fields.getProperty("stamp"))
                .map(Instant::parse)
                .map(FileTime::from));
      }
    } catch (IOException | IllegalArgumentException | DateTimeException e) {
      throw new Refusal(MESSAGES.get("locker.foreign", draft), e);
    }
    throw new Refusal(MESSAGES.get("locker.foreign", draft));
  }

  /// Lets go. Work that is still kept will be offered at the next start.
  @Override
  public synchronized void close() {
    newest = Long.MAX_VALUE;
    try {
      if (held != null) {
        held.close();
        held = null;
        if (!Files.exists(draft)) {
          Files.deleteIfExists(lock);
        }
      }
    } catch (IOException _) {
      // An empty lock file is left behind, which nothing reads.
    }
  }
}
