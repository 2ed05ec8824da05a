package banjo.api.variant;

import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.pf4j.ExtensionPoint;

/// A plugin's only way out. It needs no display, and any thread may call it.
public interface Host {
  /// The user's language.
  Locale locale();

  /// The extensions of one type that the running plugins offer, in a stable order. The same
  /// instances come back until [Session#extensionsChanged].
  <T extends ExtensionPoint> List<Offer<T>> extensions(Class<T> type);

  /// The plugin that has a rule with this id or name and is not running, if Banjo knows of one: it
  /// is disabled, or among the extras.
  Optional<String> pluginWithRule(String idOrName);

  /// Reports that another plugin's extension threw, so that the user learns whose fault it was.
  void blame(String plugin, Throwable fault);

  /// One of this plugin's settings.
  Optional<String> setting(String key);

  /// Stores one of this plugin's settings, so that it survives a restart.
  void store(String key, String value);

  /// This plugin's own folder, for work to recover and the like. It may not exist yet. While it
  /// holds a file `unsaved/*.draft`, Banjo starts on the plugin's first variant, so that the
  /// session can offer that work.
  Path folder();

  /// Saves a picture as PNG, SVG or PDF, by the file's extension. A failure leaves an existing file
  /// as it was.
  ///
  /// @param print whether to use the black-and-white style of printed problems
  void savePicture(Scene scene, boolean print, Path file) throws Refusal;

  /// Saves a PDF with one scene on each page. A board unit is a point (1/72 inch), so a scene's
  /// bounds are the size of its paper.
  void savePages(List<Scene> pages, boolean print, Text title, Path file) throws Refusal;

  /// An extension, with the id of the plugin that offers it.
  record Offer<T>(String plugin, T extension) {}
}
