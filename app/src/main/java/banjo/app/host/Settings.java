package banjo.app.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.SafeFile;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/// The user's settings. A change holds at once and is saved in the background. Only changed keys
/// are written over what the file has, so two copies of Banjo keep each other's changes.
public final class Settings {
  private static final Messages MESSAGES = new Messages(Settings.class);
  private static final String FORMAT = "1";
  private static final int MEGABYTES = 4;

  /// A file lock keeps other processes out, but fails when two threads of one process ask for it.
  private static final Object SAVING = new Object();

  private final Path folder;
  private final Path file;
  private final Consumer<Text> notices;
  private final Properties values = new Properties();
  private final Map<String, Optional<String>> unsaved = new ConcurrentHashMap<>();
  private boolean toldOfFailure;

  Settings(Path folder, Consumer<Text> notices) {
    this.folder = folder;
    this.file = folder.resolve("settings.properties");
    this.notices = notices;
    try {
      values.putAll(read());
    } catch (Refusal refusal) {
      toldOfFailure = true;
      notices.accept(MESSAGES.get("settings.unread", refusal.text()));
    }
  }

  /// A setting, if it has been made.
  public Optional<String> get(String key) {
    return Optional.ofNullable(values.getProperty(key));
  }

  /// Makes a setting.
  public void put(String key, String value) {
    change(key, Optional.of(value));
  }

  /// Forgets a setting.
  public void remove(String key) {
    change(key, Optional.empty());
  }

  /// Waits until every change has been saved, or has failed to be.
  public void flush() {
    synchronized (SAVING) {
      try {
        if (!unsaved.isEmpty()) {
          save();
          toldOfFailure = false;
        }
      } catch (Refusal refusal) {
        if (!toldOfFailure) {
          toldOfFailure = true;
          notices.accept(MESSAGES.get("settings.unsaved", refusal.text()));
        }
      }
    }
  }

  private synchronized void change(String key, Optional<String> value) {
    if (!get(key).equals(value)) {
      apply(values, key, value);
      unsaved.put(key, value);
      Thread.startVirtualThread(this::flush);
    }
  }

  private void save() throws Refusal {
    try {
      Files.createDirectories(folder);
      try (var lock = FileChannel.open(folder.resolve("settings.lock"), CREATE, WRITE);
          var _ = lock.lock()) {
        Map<String, Optional<String>> changes = Map.copyOf(unsaved);
        Properties merged = read();
        changes.forEach((key, value) -> apply(merged, key, value));
        merged.setProperty("format", FORMAT);
        var text = new StringWriter();
        merged.store(text, "Banjo's settings");
        SafeFile.write(file, text.toString().getBytes(UTF_8));
        changes.forEach(unsaved::remove);
      }
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("settings.unwritable", file, SafeFile.cause(e)), e);
    }
  }

  private Properties read() throws Refusal {
    if (!Files.exists(file)) {
      return new Properties();
    }
    Properties stored = parse(SafeFile.read(file, MEGABYTES));
    String format = stored.getProperty("format", "").strip();
    if (format.equals(FORMAT)) {
      return stored;
    }
    if (format.matches("[0-9]+")) {
      throw new Refusal(MESSAGES.get("settings.newer", file));
    }
    setAside();
    return new Properties();
  }

  private void setAside() throws Refusal {
    Path kept = folder.resolve("settings-damaged-" + System.currentTimeMillis() + ".txt");
    try {
      Files.move(file, kept);
      notices.accept(MESSAGES.get("settings.damaged", kept));
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("settings.stuck", file, SafeFile.cause(e)), e);
    }
  }

  /// A file that cannot be parsed gives no format, and so counts as damaged.
  private static Properties parse(byte[] bytes) {
    var stored = new Properties();
    try {
      stored.load(new StringReader(new String(bytes, UTF_8).replace("\uFEFF", "")));
    } catch (IOException | IllegalArgumentException _) {
      stored.clear();
    }
    return stored;
  }

  private static void apply(Properties target, String key, Optional<String> value) {
    value.ifPresentOrElse(text -> target.setProperty(key, text), () -> target.remove(key));
  }
}
