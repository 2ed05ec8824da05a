package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/// YAML and JSON as people type them, to and from plain trees.
public final class Yaml {
  private static final Messages MESSAGES = new Messages(Yaml.class);
  private static final Pattern JSON = Pattern.compile("(?:[\\s\\[]|//.*+)*+\\{(?:\\s|//.*+)*+\"");

  private Yaml() {}

  /// The one document of a file. [Encoding#text] turns its bytes into the text.
  public static Node read(String text) throws Refusal {
    List<Node> documents = documents(text);
    if (documents.size() > 1) {
      throw documents.get(1).error(MESSAGES.get("yaml.several"));
    }
    return documents.getFirst();
  }

  /// The documents of a file, of which there is at least one.
  static List<Node> documents(String typed) throws Refusal {
    String text = Encoding.clean(typed);
    if (JSON.matcher(text).lookingAt()) {
      var json =
          JsonFactory.builder()
              .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
              .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
              .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
              .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
              .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
              .build();
      return TreeReader.documents(json.createParser(ObjectReadContext.empty(), text));
    }
    try {
      List<Node> documents = parse(text);
      if (documents.stream().allMatch(node -> node.isMapping() || node.isList())) {
        return documents;
      }
    } catch (Refusal asTyped) {
      if (Tidying.tidy(text).equals(text)) {
        throw asTyped;
      }
    }
    return parse(Tidying.tidy(text));
  }

  private static List<Node> parse(String text) throws Refusal {
    var settings =
        LoadSettings.builder()
            .setCodePointLimit(Encoding.MAX_BYTES)
            .setBufferSize(text.length() + 1)
            .build();
    var yaml = YAMLFactory.builder().loadSettings(settings).build();
    return TreeReader.documents(yaml.createParser(ObjectReadContext.empty(), text));
  }

  /// A mapping of strings, whole numbers, booleans, lists and mappings, as YAML.
  public static String write(Map<String, ?> mapping) {
    var factory =
        YAMLFactory.builder()
            .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER)
            .enable(YAMLWriteFeature.MINIMIZE_QUOTES)
            .enable(YAMLWriteFeature.LITERAL_BLOCK_STYLE)
            .enable(YAMLWriteFeature.INDENT_ARRAYS_WITH_INDICATOR)
            .build();
    var text = new StringWriter();
    try (JsonGenerator out = factory.createGenerator(ObjectWriteContext.empty(), text)) {
      write(out, mapping);
    }
    return text.toString();
  }

  static void write(JsonGenerator out, Object value) {
    switch (value) {
      case Map<?, ?> mapping -> {
        out.writeStartObject();
        mapping.forEach((name, item) -> write(out.writeName(name.toString()), item));
        out.writeEndObject();
      }
      case List<?> list -> {
        out.writeStartArray();
        list.forEach(item -> write(out, item));
        out.writeEndArray();
      }
      case Integer number -> out.writeNumber(number);
      case Boolean flag -> out.writeBoolean(flag);
      // The reader takes these for line ends, which would break a line of YAML in two.
      default -> out.writeString(value.toString().replaceAll("[\\u2028\\u2029]", "\n"));
    }
  }
}
