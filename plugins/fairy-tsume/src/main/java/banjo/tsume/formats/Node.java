package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.notation.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// A value in a YAML or JSON file, with its line. Each way of reading it allows for letter case and
/// full-width characters, and refuses with the line and the cause.
public final class Node {
  private static final Messages MESSAGES = new Messages(Node.class);

  private final int line;
  private final @Nullable String text;
  private final @Nullable List<Node> items;
  private final @Nullable List<Field> fields;

  /// A field of a mapping.
  ///
  /// @param name as it was typed
  /// @param id the name as [Spelling#id] folds it
  public record Field(String name, String id, int line, Node value) {}

  private Node(
      int line, @Nullable String text, @Nullable List<Node> items, @Nullable List<Field> fields) {
    this.line = line;
    this.text = text;
    this.items = items;
    this.fields = fields;
  }

  static Node scalar(int line, String text) {
    return new Node(line, text, null, null);
  }

  static Node list(int line, List<Node> items) {
    return new Node(line, null, List.copyOf(items), null);
  }

  static Node mapping(int line, List<Field> fields) {
    return new Node(line, null, null, List.copyOf(fields));
  }

  /// The line where the value starts, from 1.
  public int line() {
    return line;
  }

  public boolean isMapping() {
    return fields != null;
  }

  public boolean isList() {
    return items != null;
  }

  /// Whether no value was given.
  public boolean isBlank() {
    return text != null && text.isBlank();
  }

  /// A refusal that gives this value's line and the cause.
  public Refusal error(Text cause) {
    return error(line, cause);
  }

  static Refusal error(int line, Text cause) {
    return new Refusal(MESSAGES.get("atLine", line, cause));
  }

  /// The text as it was typed, without space around it.
  public String text() throws Refusal {
    return verbatim().strip();
  }

  /// The text with any space around it.
  String verbatim() throws Refusal {
    if (text == null) {
      throw error(MESSAGES.get("node.text"));
    }
    return text;
  }

  /// Turns a text into a value, or refuses it.
  @FunctionalInterface
  public interface Reading<T> {
    T from(String text) throws Refusal;
  }

  /// Reads the text in some way, and adds this value's line to a refusal.
  public <T> T read(Reading<T> reading) throws Refusal {
    String typed = text();
    try {
      return reading.from(typed);
    } catch (Refusal refusal) {
      throw error(refusal.text());
    }
  }

  /// The text as an id: folded and in lower case.
  public String id() throws Refusal {
    return Spelling.id(text());
  }

  /// A whole number within the bounds.
  public int integer(int least, int most) throws Refusal {
    return read(typed -> integer(typed, least, most));
  }

  static int integer(String typed, int least, int most) throws Refusal {
    if (typed.length() == 1
        && typed.charAt(0) - '0' >= least
        && typed.charAt(0) - '0' <= Math.min(most, 9)) {
      return typed.charAt(0) - '0';
    }
    String digits = Spelling.fold(typed).replaceAll(",(?=\\d{3})|\\.0+$", "");
    if (digits.matches("[-+]?\\d{1,10}")) {
      long number = Long.parseLong(digits);
      if (number >= least && number <= most) {
        return (int) number;
      }
    }
    throw new Refusal(MESSAGES.get("node.integer", Spelling.excerpt(typed), least, most));
  }

  /// `true` or `yes`, `false` or `no`.
  public boolean flag() throws Refusal {
    return List.of("true", "yes").contains(oneOf(List.of("true", "false", "yes", "no"), id -> id));
  }

  /// The choice whose name this is.
  public <T> T oneOf(Collection<T> choices, Function<T, String> name) throws Refusal {
    String id = id();
    for (T choice : choices) {
      if (Spelling.id(name.apply(choice)).replace("-", "").equals(id.replace("-", ""))) {
        return choice;
      }
    }
    List<String> names = choices.stream().map(name).toList();
    throw error(Spelling.unknown(MESSAGES.get("what.value"), text(), names));
  }

  /// The items of a list. Any other value is a list of itself alone, and no value is an empty one.
  public List<Node> items() {
    if (items != null) {
      return items;
    }
    return isBlank() ? List.of() : List.of(this);
  }

  /// The folded words of a text or of a list of texts, each with its line.
  public List<Node> words() throws Refusal {
    var words = new ArrayList<Node>();
    for (Node item : items()) {
      item.read(Sizes::words).forEach(word -> words.add(scalar(item.line, word)));
      if (words.size() > Sizes.MAX_WORDS) {
        throw item.error(Sizes.tooManyWords());
      }
    }
    return words;
  }

  /// The fields of a mapping, in order.
  public List<Field> fields() throws Refusal {
    if (fields == null && !isBlank()) {
      throw error(MESSAGES.get("node.mapping"));
    }
    return fields == null ? List.of() : fields;
  }

  /// This mapping, if each of its fields is among the known ones.
  public Node only(Collection<String> known) throws Refusal {
    for (Field field : fields()) {
      if (!known.contains(field.id())) {
        throw error(
            field.line(), Spelling.unknown(MESSAGES.get("what.field"), field.name(), known));
      }
    }
    return this;
  }

  /// This mapping, with a default for a field that is absent or blank.
  public Node withDefault(String id, String value) throws Refusal {
    if (get(id) != null) {
      return this;
    }
    var more = new ArrayList<>(fields());
    more.add(new Field(id, id, line, scalar(line, value)));
    return mapping(line, more);
  }

  /// The value of a field, or null if it is absent or blank.
  public @Nullable Node get(String id) throws Refusal {
    for (Field field : fields()) {
      if (field.id().equals(id) && !field.value().isBlank()) {
        return field.value();
      }
    }
    return null;
  }

  /// The value of a field that must be there.
  public Node require(String id) throws Refusal {
    Node value = get(id);
    if (value == null) {
      throw error(MESSAGES.get("node.missing", id));
    }
    return value;
  }

  /// The text of a field, or the default.
  public String text(String id, String otherwise) throws Refusal {
    Node value = get(id);
    return value == null ? otherwise : value.text();
  }

  /// The number in a field, or the default.
  public int integer(String id, int least, int most, int otherwise) throws Refusal {
    Node value = get(id);
    return value == null ? otherwise : value.integer(least, most);
  }

  /// The items of a field, or none.
  public List<Node> items(String id) throws Refusal {
    Node value = get(id);
    return value == null ? List.of() : value.items();
  }

  /// The words of a field, or none.
  public List<Node> words(String id) throws Refusal {
    Node value = get(id);
    return value == null ? List.of() : value.words();
  }

  /// Refuses a mapping whose `format` field is newer than the given version.
  public void checkFormat(int newest) throws Refusal {
    int format = integer("format", 1, Integer.MAX_VALUE, newest);
    if (format > newest) {
      throw require("format").error(MESSAGES.get("node.newer", format, newest));
    }
  }
}
