package banjo.alkkagi;

import banjo.api.alkkagi.HouseRule;
import banjo.api.scene.Scene;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pf4j.ExtensionPoint;

/// A host that keeps what it is given in memory, and whose plugin "house" offers house rules.
public class MemoryHost implements Host {
  public final List<HouseRule> rules = new ArrayList<>();
  public final List<String> blamed = new ArrayList<>();
  public final Map<Path, Scene> pictures = new HashMap<>();
  public Locale locale = Locale.ENGLISH;

  private final Map<String, String> settings = new HashMap<>();

  public MemoryHost(HouseRule... rules) {
    this.rules.addAll(List.of(rules));
  }

  @Override
  public Locale locale() {
    return locale;
  }

  @Override
  public <T extends ExtensionPoint> List<Offer<T>> extensions(Class<T> type) {
    return rules.stream().map(rule -> new Offer<>("house", type.cast(rule))).toList();
  }

  @Override
  public Optional<String> pluginWithRule(String id) {
    return Optional.of("extra").filter(_ -> id.equals("shelved"));
  }

  @Override
  public void blame(String plugin, Throwable fault) {
    blamed.add(plugin);
  }

  @Override
  public Optional<String> setting(String key) {
    return Optional.ofNullable(settings.get(key));
  }

  @Override
  public void store(String key, String value) {
    settings.put(key, value);
  }

  @Override
  public Path folder() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void savePicture(Scene scene, boolean print, Path file) {
    pictures.put(file, scene);
  }

  @Override
  public void savePages(List<Scene> pages, boolean print, Text title, Path file) {
    throw new UnsupportedOperationException();
  }
}
