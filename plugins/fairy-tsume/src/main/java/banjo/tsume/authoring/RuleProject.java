package banjo.tsume.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.api.authoring.Template;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.notation.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pf4j.Extension;

/// The Maven project of a new fairy rule, for `banjo plugins new`.
@Extension
public final class RuleProject implements Template {
  private static final Messages MESSAGES = new Messages(RuleProject.class);
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");
  private static final Pattern WORD = Pattern.compile("(?:^|-++)(.?)");

  @Override
  public SequencedMap<String, String> files(Project project) throws Refusal {
    String rule = Spelling.id(project.id()).replace('.', '-');
    if (!Naming.isId(rule)) {
      throw new Refusal(MESSAGES.get("name.id", project.id()));
    }
    // The suffix keeps the class apart from those that it imports, and the package from keywords.
    String words = WORD.matcher(rule).replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    String type = words.endsWith("Rule") ? words : words + "Rule";
    String folder = type.toLowerCase(Locale.ROOT);
    String api = project.apiVersion();
    var values =
        Map.of(
            "id",
            project.id(),
            "rule",
            rule,
            "name",
            rule.substring(0, 1).toUpperCase(Locale.ROOT) + rule.substring(1).replace('-', ' '),
            "class",
            type,
            "package",
            folder,
            "api",
            api,
            "nextApi",
            (Integer.parseInt(api.substring(0, api.indexOf('.'))) + 1) + ".0.0",
            "libraries",
            xml(project.libraries()),
            "launcher",
            xml(project.launcher()));
    var files = new LinkedHashMap<String, String>();
    files.put("pom.xml", filled("pom.xml", values));
    files.put("README.md", filled("README.md", values));
    files.put(".gitignore", "target/\n");
    files.put("src/main/java/" + folder + "/" + type + ".java", filled("Rule.java.txt", values));
    files.put(
        "src/main/resources/" + folder + "/" + rule + ".lesson", filled("lesson.txt", values));
    files.put("src/main/resources/META-INF/banjo.properties", filled("descriptor.txt", values));
    files.put("src/test/java/" + folder + "/CheckIT.java", filled("CheckIT.java.txt", values));
    return files;
  }

  private static String xml(Path path) {
    return path.toAbsolutePath().normalize().toString().replace("&", "&amp;").replace("<", "&lt;");
  }

  private static String filled(String name, Map<String, String> values) {
    try (InputStream in = RuleProject.class.getResourceAsStream("project/" + name)) {
      String text = new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
      return BLANK
          .matcher(text)
          .replaceAll(blank ->
              Matcher.quoteReplacement(Objects.requireNonNull(values.get(blank.group(1)))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
