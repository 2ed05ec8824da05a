package banjo.app.plugins;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

/// A file that the user may install, none of whose code has run. It holds the file's bytes, so that
/// what is installed is what the user agreed to.
public final class Candidate {
  private static final Messages MESSAGES = new Messages(Candidate.class);
  private static final int MEGABYTES = 100;

  private final Path file;
  private final byte[] bytes;
  private final String sha256;
  private final Descriptor descriptor;
  private final Optional<String> replaces;

  Candidate(Path file, byte[] bytes, Descriptor descriptor, Optional<String> replaces) {
    this.file = file;
    this.bytes = bytes;
    sha256 = digest(bytes);
    this.descriptor = descriptor;
    this.replaces = replaces;
  }

  /// Where it was read from.
  public Path file() {
    return file;
  }

  /// What it says of itself.
  public Descriptor descriptor() {
    return descriptor;
  }

  /// The installed version that it would replace.
  public Optional<String> replaces() {
    return replaces;
  }

  /// Whether it is a pack, which holds no code.
  public boolean pack() {
    return Shelf.isPack(file);
  }

  /// Its SHA-256, in hexadecimal.
  public String sha256() {
    return sha256;
  }

  private static String digest(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  byte[] bytes() {
    return bytes;
  }

  static byte[] read(Path file) throws Refusal {
    return SafeFile.read(file, MEGABYTES);
  }

  /// Works on a private copy of some bytes, which no one can change meanwhile.
  static <T> T withCopy(Path original, byte[] bytes, Work<T> work) throws Refusal {
    try {
      Path folder = Files.createTempDirectory("banjo-");
      Path copy = folder.resolve(String.valueOf(original.getFileName()));
      try {
        return work.on(Files.write(copy, bytes));
      } finally {
        Files.deleteIfExists(copy);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("copy.failed", SafeFile.cause(e)), e);
    }
  }

  /// Work on a file.
  interface Work<T> {
    T on(Path file) throws Refusal;
  }
}
