package banjo.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavadocTest {
  /// A tag is asked for only where it would say more than the sentence does, so none is required.
  @Test
  void everyPublicTypeAndMemberHasASoundComment(@TempDir Path classes) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var findings = new DiagnosticCollector<JavaFileObject>();
    try (var files = compiler.getStandardFileManager(null, null, null);
        var tree = Files.walk(Path.of("src", "main", "java"))) {
      List<Path> sources = tree.filter(file -> file.toString().endsWith(".java")).toList();
      List<String> options =
          List.of(
              "-Xdoclint:all/protected", "-Xmaxwarns", "100000", "-proc:none", "-d", "" + classes);

      assertThat(
              compiler
                  .getTask(
                      null,
                      files,
                      findings,
                      options,
                      null,
                      files.getJavaFileObjectsFromPaths(sources))
                  .call())
          .as("%s", findings.getDiagnostics())
          .isTrue();
    }

    assertThat(findings.getDiagnostics())
        .filteredOn(finding -> !finding.getMessage(Locale.ROOT).startsWith("no @"))
        .isEmpty();
  }
}
