import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/// Runs those of one module's benchmarks that match, where JMH would fail a module that has none.
final class Bench {
  private Bench() {}

  /// Takes the module's folder of test classes, and a regular expression.
  static void main(String[] args) throws Exception {
    Path list = Path.of(args[0], "META-INF", "BenchmarkList");
    if (!Files.exists(list)) {
      return;
    }
    List<String> names =
        BenchmarkList.fromFile(list.toString()).getAll(null, List.of()).stream()
            .map(BenchmarkListEntry::getUsername)
            .filter(Pattern.compile(args[1]).asPredicate())
            .toList();
    if (!names.isEmpty()) {
      var options = new OptionsBuilder();
      names.forEach(name -> options.include("^" + Pattern.quote(name) + "$"));
      new Runner(options.shouldFailOnError(true).build()).run();
    }
  }
}
