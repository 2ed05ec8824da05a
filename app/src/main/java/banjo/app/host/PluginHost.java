package banjo.app.host;

import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.app.export.Pictures;
import banjo.app.plugins.Plugins;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.pf4j.ExtensionPoint;

/// One plugin's way out, which needs no display.
final class PluginHost implements Host {
  private final Environment environment;
  private final Plugins plugins;
  private final String id;

  PluginHost(Environment environment, Plugins plugins, String id) {
    this.environment = environment;
    this.plugins = plugins;
    this.id = id;
  }

  @Override
  public Locale locale() {
    return environment.locale();
  }

  @Override
  public <T extends ExtensionPoint> List<Offer<T>> extensions(Class<T> type) {
    return plugins.extensions(type);
  }

  @Override
  public Optional<String> pluginWithRule(String idOrName) {
    return plugins.idleWithRule(idOrName);
  }

  @Override
  public void blame(String plugin, Throwable fault) {
    plugins.blame(plugin, fault);
  }

  @Override
  public Optional<String> setting(String key) {
    return environment.settings().get(id + "/" + key);
  }

  @Override
  public void store(String key, String value) {
    environment.settings().put(id + "/" + key, value);
  }

  @Override
  public Path folder() {
    return environment.folders().user().resolve("work", id);
  }

  @Override
  public void savePicture(Scene scene, boolean print, Path file) throws Refusal {
    Pictures.save(scene, print, file);
  }

  @Override
  public void savePages(List<Scene> pages, boolean print, Text title, Path file) throws Refusal {
    Pictures.savePages(pages, print, title.in(locale()), file);
  }
}
