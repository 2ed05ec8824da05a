package banjo.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/// Builds a plugin's jar, sound or not, from the classes of [Samples].
public final class SampleJar {
  private static final String INDEX = "META-INF/extensions.idx";

  private final String id;
  private final Manifest manifest = new Manifest();
  private final Map<String, byte[]> entries = new LinkedHashMap<>();

  /// A plugin that greets with its id.
  public SampleJar(String id) {
    this.id = id;
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    header("Plugin-Id", id).header("Plugin-Version", "1.0.0");
    offering(Samples.Hello.class).text("greeting.txt", id);
  }

  public SampleJar header(String name, String value) {
    manifest.getMainAttributes().putValue(name, value);
    return this;
  }

  public SampleJar descriptor(String text) {
    return text("META-INF/banjo.properties", text);
  }

  public SampleJar text(String name, String text) {
    return bytes(name, text.getBytes(UTF_8));
  }

  public SampleJar bytes(String name, byte[] bytes) {
    entries.put(name, bytes);
    return this;
  }

  public SampleJar offering(Class<?> extension) {
    return holding(extension).text(INDEX, extension.getName());
  }

  public SampleJar offeringNothing() {
    entries.remove(INDEX);
    return this;
  }

  public SampleJar startedBy(Class<?> plugin) {
    return holding(plugin).header("Plugin-Class", plugin.getName());
  }

  public SampleJar holding(Class<?> type) {
    String name = type.getName().replace('.', '/') + ".class";
    try (var in = type.getResourceAsStream("/" + name)) {
      return bytes(name, in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// Writes `ID.jar` in a folder.
  public Path in(Path folder) throws IOException {
    return as(folder.resolve(id + ".jar"));
  }

  public Path as(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    try (var out = new JarOutputStream(Files.newOutputStream(file), manifest)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return file;
  }
}
