package banjo.app.shell;

import banjo.api.text.Messages;
import banjo.app.board.Palette;
import banjo.app.host.Environment;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The user's choices for the window. A stored value that makes no sense gives the default.
final class Preferences {
  static final List<Integer> ZOOMS = List.of(80, 90, 100, 110, 125, 150, 175, 200);
  static final Messages TEXTS = new Messages(Preferences.class);
  private static final int RECENT_FILES = 8;

  private final Environment environment;
  private final Runnable onChange;

  Preferences(Environment environment, Runnable onChange) {
    this.environment = environment;
    this.onChange = onChange;
  }

  Locale locale() {
    return environment.locale();
  }

  /// One of the shell's texts, in the user's language.
  String text(String key, Object... arguments) {
    return TEXTS.get(key, arguments).in(locale());
  }

  void setLanguage(String language) {
    change("language", language);
  }

  Theme theme() {
    return Arrays.stream(Theme.values())
        .filter(theme -> theme.name().equalsIgnoreCase(stored("theme")))
        .findFirst()
        .orElse(Theme.DARK);
  }

  /// Gives new components the chosen theme, zoom and language.
  void installLook() {
    theme().install(zoom(), locale());
  }

  Palette palette() {
    return theme().palette();
  }

  void setTheme(Theme theme) {
    change("theme", theme.name().toLowerCase(Locale.ROOT));
  }

  /// Goes to the high-contrast theme, or back to the one before it.
  void switchContrast() {
    if (theme() == Theme.CONTRAST) {
      change("theme", stored("theme.usual"));
    } else {
      environment.settings().put("theme.usual", stored("theme"));
      setTheme(Theme.CONTRAST);
    }
  }

  int zoom() {
    return ZOOMS.stream()
        .filter(zoom -> stored("zoom").equals(zoom.toString()))
        .findFirst()
        .orElse(100);
  }

  void setZoom(int percent) {
    change("zoom", Integer.toString(percent));
  }

  void stepZoom(int steps) {
    setZoom(ZOOMS.get(Math.clamp((long) ZOOMS.indexOf(zoom()) + steps, 0, ZOOMS.size() - 1)));
  }

  boolean reducedMotion() {
    return stored("motion").equals("reduced");
  }

  void setReducedMotion(boolean reduced) {
    environment.settings().put("motion", reduced ? "reduced" : "full");
  }

  /// The files opened last, newest first.
  List<Path> recent() {
    return IntStream.range(0, RECENT_FILES)
        .mapToObj(i -> stored("recent." + i))
        .flatMap(Preferences::path)
        .toList();
  }

  void remember(Path file) {
    List<Path> files =
        Stream.concat(Stream.of(file.toAbsolutePath().normalize()), recent().stream())
            .distinct()
            .limit(RECENT_FILES)
            .toList();
    for (int i = 0; i < files.size(); i++) {
      environment.settings().put("recent." + i, files.get(i).toString());
    }
  }

  void forgetRecent() {
    IntStream.range(0, RECENT_FILES).forEach(i -> environment.settings().remove("recent." + i));
  }

  private static Stream<Path> path(String name) {
    try {
      return name.isEmpty() ? Stream.empty() : Stream.of(Path.of(name));
    } catch (InvalidPathException _) {
      // A portable copy may have stored the name on another kind of system.
      return Stream.empty();
    }
  }

  private String stored(String key) {
    return environment.settings().get(key).orElse("");
  }

  private void change(String key, String value) {
    if (!value.equals(stored(key))) {
      environment.settings().put(key, value);
      onChange.run();
    }
  }
}
