package banjo.app.plugins;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.Extension;
import org.pf4j.ExtensionPoint;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginLoader;
import org.pf4j.PluginState;

/// One jar in PF4J. Each has a manager to itself, so that no fault in one can upset the books that
/// PF4J keeps on another, and none is loaded before it is needed.
final class LoadedJar {
  private static final Messages MESSAGES = new Messages(LoadedJar.class);

  private final Jar jar;
  private final Map<String, LoadedJar> dependencies;
  private final Manager manager;
  private final PluginClassLoader loader;
  private final List<Class<?>> classes = new ArrayList<>();
  private final Map<Class<?>, Object> instances = new HashMap<>();

  LoadedJar(Jar jar, Map<String, LoadedJar> dependencies) {
    this.jar = jar;
    this.dependencies = dependencies;
    this.manager = new Manager(jar.file());
    this.loader = new PluginClassLoader(manager, jar.manifest(), LoadedJar.class.getClassLoader());
    loader.addFile(jar.file().toFile());
  }

  Jar jar() {
    return jar;
  }

  boolean dependsOn(String plugin) {
    return dependencies.containsKey(plugin);
  }

  /// Starts the plugin and loads its extension classes, but makes no instance of them.
  void start() throws Refusal, ClassNotFoundException {
    manager.loadPlugin(jar.file());
    if (manager.getPlugin(jar.id()).getPlugin() == null) {
      throw new Refusal(MESSAGES.get("jar.pluginClass", jar.manifest().getPluginClass()));
    }
    if (manager.startPlugin(jar.id()) != PluginState.STARTED) {
      Throwable fault = manager.getPlugin(jar.id()).getFailedException();
      throw new Refusal(MESSAGES.get("start.threw", Faults.describe(fault)));
    }
    for (String name : jar.extensions()) {
      classes.add(loader.loadClass(name));
    }
    classes.sort(Comparator.comparingInt(LoadedJar::ordinal));
    if (classes.stream().noneMatch(ExtensionPoint.class::isAssignableFrom)) {
      throw new Refusal(MESSAGES.get("jar.empty"));
    }
  }

  private static int ordinal(Class<?> type) {
    Extension mark = type.getAnnotation(Extension.class);
    return mark == null ? 0 : mark.ordinal();
  }

  /// The same instances at every call, where PF4J would make new ones.
  <T> List<T> extensions(Class<T> type) {
    return classes.stream()
        .filter(type::isAssignableFrom)
        .map(c -> type.cast(instances.computeIfAbsent(c, manager.getExtensionFactory()::create)))
        .toList();
  }

  boolean defines(String className) {
    return loader.findResource(className.replace('.', '/') + ".class") != null;
  }

  /// Stops the plugin, and closes its file even if it throws.
  void close() {
    try (loader) {
      ResourceBundle.clearCache(loader);
      manager.unloadPlugins();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Manager extends JarPluginManager {
    Manager(Path root) {
      super(root);
    }

    @Override
    public @Nullable ClassLoader getPluginClassLoader(String plugin) {
      LoadedJar owner = plugin.equals(jar.id()) ? LoadedJar.this : dependencies.get(plugin);
      return owner == null ? null : owner.loader;
    }

    /// The [Roster] has settled versions and dependencies, so PF4J is shown neither.
    @Override
    protected PluginDescriptorFinder createPluginDescriptorFinder() {
      return new PluginDescriptorFinder() {
        @Override
        public boolean isApplicable(Path file) {
          return true;
        }

        @Override
        public PluginDescriptor find(Path file) {
          PluginDescriptor m = jar.manifest();
          return new DefaultPluginDescriptor(
              jar.id(), "", m.getPluginClass(), m.getVersion(), "*", m.getProvider(), "");
        }
      };
    }

    @Override
    protected PluginLoader createPluginLoader() {
      return new PluginLoader() {
        @Override
        public boolean isApplicable(Path file) {
          return true;
        }

        @Override
        public ClassLoader loadPlugin(Path file, PluginDescriptor descriptor) {
          return loader;
        }
      };
    }
  }
}
