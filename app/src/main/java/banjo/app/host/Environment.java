package banjo.app.host;

import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.app.plugins.Plugins;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// The folders, settings and plugins of one run of Banjo. Any thread may use it.
public final class Environment implements AutoCloseable {
  private final Folders folders;
  private final Settings settings;
  private final Plugins plugins;
  private final List<Text> earlyNotices = new ArrayList<>();
  private @Nullable Consumer<Text> listener;

  /// Reads the settings. No plugin is looked at until one is asked for.
  public Environment(Folders folders) {
    this.folders = folders;
    this.settings = new Settings(folders.user(), this::notice);
    this.plugins =
        new Plugins(
            folders.installation(),
            folders.user().resolve("plugins"),
            (among, id) -> new PluginHost(this, among, id),
            this::notice);
  }

  /// The environment of the running copy and of the user who started it.
  public static Environment ofThisUser() {
    return new Environment(Folders.ofThisUser());
  }

  /// Where the files are.
  public Folders folders() {
    return folders;
  }

  /// The user's settings.
  public Settings settings() {
    return settings;
  }

  /// The bundled and the installed plugins.
  public Plugins plugins() {
    return plugins;
  }

  /// The language that the user chose, or else the system's; English if Banjo does not speak it.
  public Locale locale() {
    return switch (settings.get("language").orElse(Locale.getDefault().getLanguage())) {
      case "ja" -> Locale.JAPANESE;
      case "ko" -> Locale.KOREAN;
      default -> Locale.ENGLISH;
    };
  }

  /// The host of one plugin.
  public Host host(String plugin) {
    return plugins.host(plugin);
  }

  /// Names who is told, on any thread, of trouble with the settings or a plugin. Trouble from
  /// before this call is told at once.
  public synchronized void onNotice(Consumer<Text> listener) {
    this.listener = listener;
    earlyNotices.forEach(listener);
    earlyNotices.clear();
  }

  /// Saves the settings and stops the plugins.
  @Override
  public void close() {
    settings.flush();
    plugins.close();
  }

  private synchronized void notice(Text text) {
    if (listener == null) {
      earlyNotices.add(text);
    } else {
      listener.accept(text);
    }
  }
}
