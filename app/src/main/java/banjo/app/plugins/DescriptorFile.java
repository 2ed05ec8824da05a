package banjo.app.plugins;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Properties;
import java.util.StringTokenizer;
import org.pf4j.PluginDescriptor;

/// A jar's `META-INF/banjo.properties`. A jar without one is described by its manifest alone.
final class DescriptorFile {
  private static final Messages MESSAGES = new Messages(DescriptorFile.class);

  private final Properties properties = new Properties();

  private DescriptorFile(String text) throws Refusal {
    try {
      properties.load(new StringReader(text.replace("\uFEFF", "")));
    } catch (IOException | IllegalArgumentException e) {
      throw new Refusal(MESSAGES.get("descriptor.bad", String.valueOf(e.getMessage())), e);
    }
    if (!value("format", "1").equals("1")) {
      throw new Refusal(MESSAGES.get("descriptor.format", value("format", "")));
    }
  }

  static Descriptor parse(PluginDescriptor manifest, String text) throws Refusal {
    return new DescriptorFile(text).describe(manifest);
  }

  static List<String> split(String list, String separators) {
    var items = new ArrayList<String>();
    for (var tokens = new StringTokenizer(list, separators); tokens.hasMoreTokens(); ) {
      String item = tokens.nextToken().strip();
      if (!item.isEmpty()) {
        items.add(item);
      }
    }
    return List.copyOf(items);
  }

  private Descriptor describe(PluginDescriptor manifest) {
    String id = manifest.getPluginId();
    var commands = new LinkedHashMap<String, Text>();
    for (String command : words("commands")) {
      commands.put(command, text("command." + command + ".summary", ""));
    }
    var rules = new LinkedHashMap<String, List<String>>();
    for (String rule : words("rules")) {
      rules.put(rule, split(value("rule." + rule + ".names", ""), ",、"));
    }
    return new Descriptor(
        id,
        manifest.getVersion(),
        text("name", id),
        text("summary", manifest.getPluginDescription()),
        manifest.getProvider(),
        words("variants").stream().map(variant -> card(id, variant)).toList(),
        commands,
        rules);
  }

  private VariantCard card(String plugin, String id) {
    String prefix = "variant." + id + ".";
    return new VariantCard(
        plugin,
        id,
        text(prefix + "name", id),
        text(prefix + "summary", ""),
        words(prefix + "extensions"),
        Boolean.parseBoolean(value(prefix + "fallback", "false")));
  }

  private Text text(String key, String otherwise) {
    String english = value(key, otherwise);
    return Text.of(english, value(key + ".ja", english), value(key + ".ko", english));
  }

  private List<String> words(String key) {
    return split(value(key, ""), " \t,");
  }

  private String value(String key, String otherwise) {
    return properties.getProperty(key, otherwise).strip();
  }
}
