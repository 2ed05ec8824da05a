package banjo.app.host;

import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.pf4j.ExtensionPoint;

/// A plugin's host, to which the window and the command line each add their own services.
public abstract class ForwardingHost implements Host {
  private final Host host;

  /// Forwards every call to the given host.
  protected ForwardingHost(Host host) {
    this.host = host;
  }

  @Override
  public Locale locale() {
    return host.locale();
  }

  @Override
  public <T extends ExtensionPoint> List<Offer<T>> extensions(Class<T> type) {
    return host.extensions(type);
  }

  @Override
  public Optional<String> pluginWithRule(String idOrName) {
    return host.pluginWithRule(idOrName);
  }

  @Override
  public void blame(String plugin, Throwable fault) {
    host.blame(plugin, fault);
  }

  @Override
  public Optional<String> setting(String key) {
    return host.setting(key);
  }

  @Override
  public void store(String key, String value) {
    host.store(key, value);
  }

  @Override
  public Path folder() {
    return host.folder();
  }

  @Override
  public void savePicture(Scene scene, boolean print, Path file) throws Refusal {
    host.savePicture(scene, print, file);
  }

  @Override
  public void savePages(List<Scene> pages, boolean print, Text title, Path file) throws Refusal {
    host.savePages(pages, print, title, file);
  }
}
