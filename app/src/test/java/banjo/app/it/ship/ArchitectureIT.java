package banjo.app.it.ship;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.host.Environment;
import banjo.app.host.Folders;
import banjo.app.plugins.Installer;
import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/// The lines between the parts, checked in the jars that are shipped.
@Tag("windowless")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchitectureIT {
  private static final List<String> JARS =
      List.of(
          "lib/banjo-api",
          "lib/banjo",
          "plugins/alkkagi",
          "plugins/fairy-tsume",
          "plugins/fairy-rules",
          "extras/community-rules",
          "extras/janggi-alkkagi");

  private final JavaClasses classes = readJars();

  @Test
  void eachJarUsesTheApiAndNoOtherJarOfBanjos() {
    for (JavaClass user : classes) {
      List<JavaClass> strangers =
          user.getDirectDependenciesFromSelf().stream()
              .map(dependency -> dependency.getTargetClass().getBaseComponentType())
              .filter(used -> used.getName().matches("banjo\\.(?!api\\.).*"))
              .filter(used -> !jarOf(used).equals(jarOf(user)))
              .toList();
      assertThat(strangers).as(user.getName()).isEmpty();
    }
  }

  @Test
  void swingStaysOutOfGamesRulesAndFormats() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..physics..",
            "banjo.alkkagi.match..",
            "..opponent..",
            "..model..",
            "..engine..",
            "..game..",
            "..solver..",
            "..notation..",
            "..formats..",
            "..cli..",
            "banjo.app.host",
            "banjo.app.plugins",
            "banjo.api.scene",
            "banjo.api.fairy",
            "banjo.api.alkkagi")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javax.swing..", "java.awt..", "com.formdev..", "net.miginfocom..")
        .check(classes);
  }

  @Test
  void aPluginNeverPaints() {
    noClasses()
        .that()
        .resideOutsideOfPackages("banjo.app..", "banjo.api..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("javax\\.swing\\.Timer|java\\.awt\\.Graphics2D")
        .check(classes);
  }

  @Test
  void nothingUsesTheNetwork() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|HttpURLConnection)")
        .check(classes);
  }

  @Test
  void thePackagesOfAJarFormNoCycle() {
    slices().matching("banjo.(*).(*)..").should().beFreeOfCycles().check(classes);
  }

  @Test
  void thereIsNoStaticFieldToReassign() {
    fields()
        .that()
        .areStatic()
        .and(
            describe(
                "are written", field -> !field.getModifiers().contains(JavaModifier.SYNTHETIC)))
        .should()
        .beFinal()
        .check(classes);
  }

  /// The engine's own goals, boards and kinds of piece have lessons, but are no rules.
  @Test
  void theEngineNamesNoRule(@TempDir Path home) throws IOException {
    var rules = new ArrayList<String>();
    try (var environment = new Environment(new Folders(Launcher.BUILT, home))) {
      Stream.concat(
              environment.plugins().jars().stream(),
              new Installer(environment.plugins()).extras().stream())
          .forEach(listing -> rules.addAll(listing.descriptor().rules().keySet()));
    }

    assertThat(rules).contains("annan", "circe");
    assertThat(textsInTheEngine()).isNotEmpty().doesNotContainAnyElementsOf(rules);
  }

  private static List<String> textsInTheEngine() throws IOException {
    var texts = new ArrayList<String>();
    try (var jar = new JarFile(Launcher.BUILT.resolve("plugins", "fairy-tsume.jar").toFile())) {
      for (var entry : jar.stream().toList()) {
        if (entry.getName().matches(".*/(engine|game|solver)/.*\\.class")) {
          byte[] bytes = jar.getInputStream(entry).readAllBytes();
          for (PoolEntry constant : ClassFile.of().parse(bytes).constantPool()) {
            if (constant instanceof StringEntry text) {
              texts.add(text.stringValue());
            }
          }
        }
      }
    }
    return texts;
  }

  private static String jarOf(JavaClass type) {
    return type.getSource().map(s -> s.getUri().toString().replaceFirst("!.*", "")).orElse("");
  }

  private static JavaClasses readJars() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new ClassFileImporter()
        .importLocations(
            JARS.stream()
                .map(jar -> Launcher.BUILT.resolve(jar + ".jar").toUri())
                .map(file -> Location.of(URI.create("jar:" + file + "!/")))
                .toList());
  }
}
