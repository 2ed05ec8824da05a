import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/// Melts the app and its libraries into one open module, which jlink can put inside the runtime.
///
/// The JVM drops its start-up cache if a jar's time has changed, as copying, unzipping and
/// installing all make it do. It does not ask that of the runtime's own classes.
final class OneModule {
  static final String NAME = "banjo";

  /// All of Java SE, since a stranger's plugin may use any of it.
  private static final List<String> PLATFORM =
      List.of("java.se", "jdk.accessibility", "jdk.charsets", "jdk.localedata", "jdk.unsupported");

  private final Path classes;
  private final Path licences;
  private final Set<String> packages = new TreeSet<>();
  private final Set<String> uses = new TreeSet<>();
  private final TreeMap<String, Set<String>> provides = new TreeMap<>();

  /// @param licences receives the licences and notices that the jars carry
  OneModule(Path classes, Path licences) {
    this.classes = classes;
    this.licences = licences;
  }

  void build(List<Path> jars) throws IOException, InterruptedException {
    for (Path jar : jars) {
      unpack(jar);
      ModuleDescriptor module = ModuleFinder.of(jar).findAll().iterator().next().descriptor();
      uses.addAll(module.uses());
      module.provides().stream()
          .filter(service -> !service.service().startsWith("javax."))
          .forEach(s ->
              provides.computeIfAbsent(s.service(), _ -> new TreeSet<>()).addAll(s.providers()));
    }
    Path source = Files.writeString(classes.resolveSibling("module-info.java"), declaration());
    Tools.run(
        Tools.jdk("javac"),
        "-nowarn",
        "--patch-module",
        NAME + "=" + classes,
        "-d",
        classes,
        source);
  }

  private void unpack(Path file) throws IOException {
    try (var jar = new JarFile(file.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
      for (JarEntry entry : jar.versionedStream().filter(e -> !e.isDirectory()).toList()) {
        String name = entry.getName();
        if (name.matches("META-INF/[^/]*(LICENSE|NOTICE)[^/]*")) {
          String library = file.getFileName().toString().replace(".jar", "");
          extract(jar, entry, licences.resolve(library, name.substring("META-INF/".length())));
        } else if (!name.startsWith("META-INF/") && !name.equals("module-info.class")) {
          extract(jar, entry, classes.resolve(name));
          if (name.endsWith(".class") && !name.endsWith("package-info.class")) {
            packages.add(name.substring(0, name.lastIndexOf('/')).replace('/', '.'));
          }
        }
      }
    }
  }

  private static void extract(JarFile jar, JarEntry entry, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    try (var in = jar.getInputStream(entry)) {
      Files.copy(in, to);
    }
  }

  private String declaration() {
    var text = new StringBuilder("open module " + NAME + " {\n");
    PLATFORM.forEach(module -> text.append("requires " + module + ";\n"));
    packages.forEach(name -> text.append("exports " + name + ";\n"));
    uses.forEach(service -> text.append("uses " + service.replace('$', '.') + ";\n"));
    provides.forEach(
        (s, by) -> text.append("provides " + s + " with " + String.join(", ", by) + ";\n"));
    return text.append("}\n").toString();
  }
}
