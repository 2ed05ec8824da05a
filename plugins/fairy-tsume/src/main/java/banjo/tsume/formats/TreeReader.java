package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.notation.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.yaml.YAMLParser;

/// Builds [Node]s from a stream of tokens, within limits of size and depth.
final class TreeReader {
  static final int MAX_DEPTH = 400;
  static final int MAX_VALUES = 1_200_000;
  private static final Messages MESSAGES = new Messages(TreeReader.class);

  private final JsonParser parser;
  private final Map<String, String> ids = new HashMap<>();
  private int values;

  private TreeReader(JsonParser parser) {
    this.parser = parser;
  }

  static List<Node> documents(JsonParser parser) throws Refusal {
    var reader = new TreeReader(parser);
    var documents = new ArrayList<Node>();
    try (parser) {
      while (parser.nextToken() != null) {
        if (documents.size() > Intake.MAX_RECORDS) {
          throw Intake.tooMany();
        }
        documents.add(reader.value(0));
      }
    } catch (JacksonException e) {
      throw reader.syntax(e);
    }
    documents.removeIf(Node::isBlank);
    if (documents.isEmpty()) {
      throw new Refusal(MESSAGES.get("empty"));
    }
    return documents;
  }

  private Node value(int depth) throws Refusal {
    int line = line();
    if (depth > MAX_DEPTH) {
      throw Node.error(line, MESSAGES.get("limit.depth", MAX_DEPTH));
    }
    if (++values > MAX_VALUES) {
      throw Node.error(line, MESSAGES.get("limit.values", MAX_VALUES));
    }
    // YAML would take such a text for an alias or a tag, and lose it.
    if (parser.canReadTypeId()
        && parser instanceof YAMLParser yaml
        && (yaml.isCurrentAlias() || yaml.getTypeId() != null || yaml.getObjectId() != null)) {
      throw Node.error(line, MESSAGES.get("yaml.mark"));
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> mapping(line, depth);
      case START_ARRAY -> list(line, depth);
      case VALUE_NULL -> Node.scalar(line, "");
      default -> {
        Node scalar = Node.scalar(line, parser.getString());
        scalar.read(Sizes::line);
        yield scalar;
      }
    };
  }

  private Node list(int line, int depth) throws Refusal {
    var items = new ArrayList<Node>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return Node.list(line, items);
  }

  private Node mapping(int line, int depth) throws Refusal {
    var fields = new ArrayList<Node.Field>();
    var seen = new HashSet<String>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      String id = ids.computeIfAbsent(name, Spelling::id);
      int at = line();
      if (!seen.add(id)) {
        throw Node.error(at, MESSAGES.get("yaml.twice", Spelling.excerpt(name)));
      }
      parser.nextToken();
      fields.add(new Node.Field(name, id, at, value(depth + 1)));
    }
    return Node.mapping(line, fields);
  }

  private int line() {
    return Math.max(1, parser.currentTokenLocation().getLineNr());
  }

  private Refusal syntax(JacksonException failure) {
    int line = failure.getLocation() == null ? line() : failure.getLocation().getLineNr();
    String cause = String.valueOf(failure.getOriginalMessage()).split(": enable ", 2)[0];
    if (failure.getCause() instanceof MarkedYamlEngineException marked) {
      cause = marked.getProblem();
      var mark =
          String.valueOf(marked.getContext()).startsWith("while scanning")
              ? marked.getContextMark()
              : marked.getProblemMark();
      line = mark.map(at -> at.getLine() + 1).orElse(line);
    }
    Text words = MESSAGES.get("yaml.syntax", Spelling.excerpt(String.valueOf(cause)));
    return Node.error(Math.max(1, line), words);
  }
}
