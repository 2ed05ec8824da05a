package banjo.api.variant;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/// Reads and writes users' files so that a failure loses nothing and names its cause.
public final class SafeFile {
  private static final Text CANNOT_READ =
      Text.of("Cannot read %s: %s", "%s を読み込めません: %s", "%s을(를) 읽을 수 없습니다: %s");
  private static final Text CANNOT_SAVE =
      Text.of("Cannot save %s: %s", "%s を保存できません: %s", "%s을(를) 저장할 수 없습니다: %s");
  private static final Text TOO_LARGE =
      Text.of("it is larger than %d MB.", "%d MB を超えています。", "%d MB를 넘습니다.");
  private static final Text MISSING =
      Text.of("there is no such file or folder.", "ファイルまたはフォルダーがありません。", "파일이나 폴더가 없습니다.");
  private static final Text DENIED = Text.of("permission is denied.", "権限がありません。", "권한이 없습니다.");

  private SafeFile() {}

  /// The bytes of a file, which is refused quickly if it has more than so many megabytes.
  public static byte[] read(Path file, int megabytes) throws Refusal {
    int limit = megabytes << 20;
    try (var in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new Refusal(CANNOT_READ.with(file, TOO_LARGE.with(megabytes)));
      }
      return bytes;
    } catch (IOException e) {
      throw new Refusal(CANNOT_READ.with(file, cause(e)), e);
    }
  }

  /// Replaces a file in one step, making its folder if need be. After a failure or a kill the file
  /// is either as it was or whole.
  public static void write(Path file, byte[] bytes) throws Refusal {
    try {
      Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      Files.createDirectories(Objects.requireNonNullElse(target.getParent(), target));
      Path draft = target.resolveSibling(".banjo-" + UUID.randomUUID() + ".tmp");
      try {
        // Waiting for the disk is slow, and only worth it where there is a file to lose.
        var care = Files.exists(target) ? StandardOpenOption.DSYNC : StandardOpenOption.WRITE;
        Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, care);
        keepPermissions(target, draft);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new Refusal(CANNOT_SAVE.with(file, cause(e)), e);
    }
  }

  private static void keepPermissions(Path target, Path draft) throws IOException {
    if (!Files.exists(target)) {
      return;
    }
    if (!Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    var posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (posix != null) {
      Files.setPosixFilePermissions(draft, posix.readAttributes().permissions());
    }
  }

  /// Why a file operation failed, in words that follow a colon.
  public static Text cause(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> MISSING;
      case AccessDeniedException _ -> DENIED;
      case FileSystemException e when e.getReason() != null -> Text.of(e.getReason());
      default -> Text.of(String.valueOf(failure.getMessage()));
    };
  }
}
