package banjo.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.pf4j.processor.ExtensionStorage;

/// A plugin's jar, read without loading a class.
///
/// @param extensions the names of its extension classes
record Jar(
    Path file,
    FileTime modified,
    Descriptor descriptor,
    PluginDescriptor manifest,
    List<String> extensions) {
  private static final Messages MESSAGES = new Messages(Jar.class);
  private static final int TEXT_LIMIT = 1 << 20;
  private static final int CLASS_VERSION_OF_JAVA_0 = 44;

  /// Reads a jar, and refuses it if it is not a plugin at all.
  static Jar read(Path file) throws Refusal {
    // PF4J would unpack a zip, and first delete the folder beside it that has its name.
    if (!Shelf.endsWith(file, ".jar")) {
      throw new Refusal(MESSAGES.get("jar.not"));
    }
    try (var zip = new ZipFile(file.toFile())) {
      PluginDescriptor manifest = manifest(bytes(zip, "META-INF/MANIFEST.MF"));
      Descriptor descriptor =
          DescriptorFile.parse(manifest, text(zip, "META-INF/banjo.properties"));
      Set<String> extensions = new TreeSet<>();
      ExtensionStorage.read(new StringReader(text(zip, "META-INF/extensions.idx")), extensions);
      return new Jar(
          file, Files.getLastModifiedTime(file), descriptor, manifest, List.copyOf(extensions));
    } catch (ZipException | EOFException e) {
      throw new Refusal(MESSAGES.get(beginsLikeZip(file) ? "jar.cut" : "jar.not"), e);
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("jar.unread", SafeFile.cause(e)), e);
    }
  }

  String id() {
    return descriptor.id();
  }

  boolean sameAs(Jar other) {
    return file.equals(other.file) && modified.equals(other.modified);
  }

  List<PluginDependency> dependencies() {
    return manifest.getDependencies();
  }

  /// Refuses a plugin whose manifest shows that it cannot work in this Banjo.
  void requireFit() throws Refusal {
    if (!Versions.meets(Versions.API, manifest.getRequires())) {
      throw new Refusal(MESSAGES.get("jar.api", manifest.getRequires(), Versions.API));
    }
    if (extensions.isEmpty()) {
      throw new Refusal(MESSAGES.get("jar.empty"));
    }
  }

  /// Refuses classes that would fail only when first used, perhaps in the middle of a lesson.
  void requireSoundClasses() throws Refusal {
    try (var zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (!name.endsWith(".class") || name.startsWith("META-INF/")) {
          continue;
        }
        if (name.startsWith("banjo/api/") || name.startsWith("org/pf4j/")) {
          throw new Refusal(MESSAGES.get("jar.bundles", name));
        }
        int java = javaVersion(zip, entry);
        if (java > Runtime.version().feature()) {
          throw new Refusal(MESSAGES.get("jar.java", java, Runtime.version().feature()));
        }
      }
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("jar.cut"), e);
    }
  }

  private static int javaVersion(ZipFile zip, ZipEntry entry) throws IOException {
    try (var in = new DataInputStream(zip.getInputStream(entry))) {
      in.skipNBytes(6);
      return in.readUnsignedShort() - CLASS_VERSION_OF_JAVA_0;
    }
  }

  private static PluginDescriptor manifest(byte[] bytes) throws Refusal, IOException {
    Attributes main = new Manifest(new ByteArrayInputStream(bytes)).getMainAttributes();
    if (main.getValue("Plugin-Id") == null) {
      throw new Refusal(MESSAGES.get("jar.noId"));
    }
    var manifest =
        new DefaultPluginDescriptor(
            Versions.requireId(value(main, "Plugin-Id", "")),
            value(main, "Plugin-Description", ""),
            value(main, "Plugin-Class", "org.pf4j.Plugin"),
            Versions.requireVersion(value(main, "Plugin-Version", "")),
            value(main, "Plugin-Requires", "*"),
            value(main, "Plugin-Provider", ""),
            "");
    DescriptorFile.split(value(main, "Plugin-Dependencies", ""), ",")
        .forEach(dependency -> manifest.addDependency(new PluginDependency(dependency)));
    return manifest;
  }

  private static String value(Attributes attributes, String name, String otherwise) {
    String value = Objects.requireNonNullElse(attributes.getValue(name), "").strip();
    return value.isEmpty() ? otherwise : value;
  }

  private static String text(ZipFile zip, String name) throws IOException, Refusal {
    return new String(bytes(zip, name), UTF_8);
  }

  private static byte[] bytes(ZipFile zip, String name) throws IOException, Refusal {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      return new byte[0];
    }
    try (var in = zip.getInputStream(entry)) {
      byte[] bytes = in.readNBytes(TEXT_LIMIT + 1);
      if (bytes.length > TEXT_LIMIT) {
        throw new Refusal(MESSAGES.get("jar.large", name));
      }
      return bytes;
    }
  }

  private static boolean beginsLikeZip(Path file) {
    try (var in = Files.newInputStream(file)) {
      return in.read() == 'P' && in.read() == 'K';
    } catch (IOException _) {
      return false;
    }
  }
}
