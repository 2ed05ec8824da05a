package banjo.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// Plugins are built against one release and run on the next, so no signature changes by accident.
class SignatureTest {
  private static final Path RECORD = Path.of("signature.txt");

  @Test
  void theApiIsAsRecorded() throws IOException {
    List<String> signature = signature();
    if (Boolean.getBoolean("record")) {
      Files.writeString(RECORD, String.join("\n", signature) + "\n");
    }

    assertThat(signature)
        .as("After a planned change: mvn -q -pl api test -Dtest=SignatureTest -Drecord")
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(RECORD));
  }

  private static List<String> signature() {
    return new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("banjo.api").stream()
            .<Class<?>>map(JavaClass::reflect)
            .filter(SignatureTest::visible)
            .sorted(Comparator.comparing(Class::getName))
            .flatMap(type -> Stream.concat(Stream.of(heading(type)), members(type)))
            .map(line -> line.replace("java.lang.", "").replace("java.util.", ""))
            .toList();
  }

  private static boolean visible(Class<?> type) {
    return visible(type.getModifiers())
        && (type.getEnclosingClass() == null || visible(type.getEnclosingClass()));
  }

  private static boolean visible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static String heading(Class<?> type) {
    return Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()),
            Arrays.stream(type.getGenericInterfaces()))
        .map(Type::getTypeName)
        .map(parent -> " : " + parent)
        .collect(joining("", type.toGenericString(), ""));
  }

  private static Stream<String> members(Class<?> type) {
    return Stream.<Member[]>of(
            type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
        .flatMap(Arrays::stream)
        .filter(member -> visible(member.getModifiers()) && !member.isSynthetic())
        .map(SignatureTest::describe)
        .filter(line -> !line.matches(".*\\.(equals|hashCode|toString)\\(.*"))
        .sorted();
  }

  /// Callers hold a copy of a constant, so its value is a part of the signature.
  private static String describe(Member member) {
    if (member instanceof Executable executable) {
      return "  " + executable.toGenericString();
    }
    var field = (Field) member;
    boolean inlined = field.getType().isPrimitive() || field.getType() == String.class;
    try {
      return "  "
          + field.toGenericString()
          + (inlined && Modifier.isStatic(field.getModifiers()) ? " = " + field.get(null) : "");
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
