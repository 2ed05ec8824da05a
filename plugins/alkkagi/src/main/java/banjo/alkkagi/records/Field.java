package banjo.alkkagi.records;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/// A value in a record, which can say where it stands when it is wrong.
///
/// @param path such as `stones[2].x`
record Field(String path, JsonNode node) {
  static final Messages MESSAGES = new Messages(Field.class);
  static final JsonMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  /// The top of a file. JSON has its own parser, since YAML's refuses the tabs that JSON allows.
  static Field parse(byte[] bytes) throws Refusal {
    try {
      return new Field("", JSON.readTree(bytes));
    } catch (JacksonException asJson) {
      try {
        var yaml = YAMLMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION);
        return new Field("", yaml.build().readTree(bytes));
      } catch (JacksonException asYaml) {
        // The parser that got further is the one that the writer had in mind.
        JacksonException fault = line(asYaml) > line(asJson) ? asYaml : asJson;
        // YAML's parser indents the lines in which it quotes the file.
        String cause =
            fault
                .getOriginalMessage()
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith(" "))
                .collect(Collectors.joining(", "));
        throw new Refusal(MESSAGES.get("syntax", line(fault), shortened(cause, 160)), fault);
      }
    }
  }

  private static int line(JacksonException fault) {
    TokenStreamLocation location = fault.getLocation();
    return location == null ? 1 : Math.max(1, location.getLineNr());
  }

  /// How a constant is spelt in a record.
  static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Field get(String name) {
    return new Field(path.isEmpty() ? name : path + "." + name, node.path(name));
  }

  boolean present() {
    return !node.isMissingNode() && !node.isNull();
  }

  /// This field if it is there, or else the other.
  Field or(Field other) {
    return present() ? this : other;
  }

  double number(double least, double most) throws Refusal {
    if (!node.isNumber()) {
      throw wrong(MESSAGES.get("number"));
    }
    double value = node.numberValue().doubleValue();
    if (!(value >= least && value <= most)) {
      throw wrong(MESSAGES.get("range", plain(least), plain(most)));
    }
    return value;
  }

  int integer(int least, int most) throws Refusal {
    double value = number(least, most);
    if (value != Math.rint(value)) {
      throw wrong(MESSAGES.get("integer"));
    }
    return (int) value;
  }

  /// Its text, or an empty string if it is missing or is no single value.
  String text() {
    return present() && node.isValueNode() ? node.asString() : "";
  }

  <E extends Enum<E>> E choice(Class<E> type) throws Refusal {
    for (E constant : type.getEnumConstants()) {
      if (spelling(constant).equalsIgnoreCase(text().strip())) {
        return constant;
      }
    }
    List<String> names = Arrays.stream(type.getEnumConstants()).map(Field::spelling).toList();
    throw wrong(MESSAGES.get("choice", String.join(", ", names)));
  }

  /// Its items; none if it is missing.
  List<Field> items(int most) throws Refusal {
    if (present() && !node.isArray()) {
      throw wrong(MESSAGES.get("list"));
    }
    if (node.size() > most) {
      throw new Refusal(MESSAGES.get("tooMany", path, node.size(), most));
    }
    var items = new ArrayList<Field>();
    for (int i = 0; i < node.size(); i++) {
      items.add(new Field(path + "[" + i + "]", node.get(i)));
    }
    return items;
  }

  Refusal wrong(Text expected) {
    return new Refusal(
        present()
            ? MESSAGES.get("wrong", path, expected, shortened(node.toString(), 40))
            : MESSAGES.get("missing", path, expected));
  }

  private static String plain(double number) {
    return new BigDecimal(number, new MathContext(10)).stripTrailingZeros().toPlainString();
  }

  private static String shortened(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "…";
  }
}
