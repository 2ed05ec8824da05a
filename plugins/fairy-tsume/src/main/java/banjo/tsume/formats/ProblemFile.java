package banjo.tsume.formats;

import banjo.api.fairy.Combination;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.SequencedMap;

/// The `.tsume` file, and the same fields inside a lesson or a pack.
public final class ProblemFile {
  public static final int FORMAT = 1;

  private static final Messages MESSAGES = new Messages(ProblemFile.class);
  private static final int MAX_SOLUTIONS = 1_000_000;
  private static final List<String> PROBLEM_FIELDS =
      Spelling.words(
          """
          goal plies rules attacker defender neutral attacker-hand defender-hand first checks
          interpositions retract solutions board zone margin stones no-drop sfen\
          """);
  private static final List<String> RECORD_FIELDS =
      Spelling.words("format title author source notes headers solution");

  private ProblemFile() {}

  /// Reads a file of one problem.
  public static Kifu read(String text, Rulebook rulebook) throws Refusal {
    return read(Yaml.read(text), rulebook);
  }

  /// Reads a mapping that has a problem file's fields and no others.
  public static Kifu read(Node mapping, Rulebook rulebook) throws Refusal {
    return read(mapping, new Intake(rulebook));
  }

  static Kifu read(Node mapping, Intake intake) throws Refusal {
    mapping.checkFormat(FORMAT);
    Problem problem = problem(mapping, RECORD_FIELDS, intake.rulebook());
    var headers = new HeaderList();
    for (String key : Headers.COMMON) {
      headers.add(key, mapping.text(key, ""));
    }
    Node others = mapping.get("headers");
    for (Node.Field field : others == null ? List.<Node.Field>of() : others.fields()) {
      headers.add(field.name(), field.value().text());
    }
    var playback = new Playback(intake, problem, false);
    SolutionField.read(mapping.items("solution"), playback, intake);
    Kifu kifu = playback.finish(headers.headers());
    boolean position =
        mapping.get("sfen") != null
            && mapping.get("first") == null
            && kifu.root().children().isEmpty()
            && Kifu.whiteMates(problem, intake.rulebook());
    return position
        ? new Kifu(kifu.headers(), problem, kifu.root(), kifu.faults(), Kifu.Sort.POSITION)
        : kifu;
  }

  /// Reads the problem in a mapping that may also have fields of the caller's. Any other field is
  /// refused.
  public static Problem problem(Node mapping, Collection<String> otherFields, Rulebook rulebook)
      throws Refusal {
    checkFields(mapping, otherFields, rulebook);
    Stipulation stipulation = stipulation(mapping, rulebook);
    Diagram usual =
        Diagram.empty(usualBoard(stipulation, rulebook)).withTurn(stipulation.defaultTurn());
    return new Problem(new DiagramFields(mapping, rulebook).read(usual), stipulation);
  }

  /// The names of the fields that state a problem, with those that installed rules add.
  public static List<String> fieldNames(Rulebook rulebook) {
    var names = new ArrayList<>(PROBLEM_FIELDS);
    for (Hiding.Hidden hidden : List.of(Hiding.Hidden.PLACE, Hiding.Hidden.BOTH)) {
      for (String rule : DiagramFields.hiding(rulebook, hidden)) {
        for (Side side : Side.values()) {
          names.add(DiagramFields.id(side) + "-" + rule);
        }
      }
    }
    return names;
  }

  private static void checkFields(Node mapping, Collection<String> others, Rulebook rulebook)
      throws Refusal {
    var known = new ArrayList<>(fieldNames(rulebook));
    known.addAll(others);
    for (Node.Field field : mapping.fields()) {
      String rule = field.id().substring(field.id().indexOf('-') + 1);
      if (!known.contains(field.id()) && rulebook.pluginFor(rule).isPresent()) {
        throw Node.error(field.line(), rulebook.missing(rule).text());
      }
    }
    mapping.only(known);
  }

  private static Stipulation stipulation(Node mapping, Rulebook rulebook) throws Refusal {
    Node goal = mapping.get("goal");
    int plies = mapping.integer("plies", 0, Stipulation.MAX_PLIES, -1);
    return new Stipulation(
        goal == null ? Goal.MATE : goal.oneOf(List.of(Goal.values()), Goal::id),
        rules(mapping, rulebook),
        plies < 0 ? OptionalInt.empty() : OptionalInt.of(plies),
        mapping.integer("retract", 0, Stipulation.MAX_RETRACT, 0),
        !says(mapping, "checks", "required", "optional"),
        says(mapping, "interpositions", "ignore-futile", "count"),
        mapping.integer("solutions", 1, MAX_SOLUTIONS, 1));
  }

  private static boolean says(Node mapping, String field, String usual, String other)
      throws Refusal {
    Node value = mapping.get(field);
    return value != null && value.oneOf(List.of(usual, other), word -> word).equals(other);
  }

  /// The ids in the field `rules`, each of which must be installed.
  public static List<String> rules(Node mapping, Rulebook rulebook) throws Refusal {
    var rules = new LinkedHashSet<String>();
    for (Node item : mapping.items("rules")) {
      boolean whole = rulebook.rule(item.id()).isPresent();
      for (Node word : whole ? List.of(item) : DiagramFields.some(item.words())) {
        if (rulebook.rule(word.id()).isEmpty()) {
          List<String> known =
              rulebook.entries().stream()
                  .filter(entry -> entry.topic() instanceof Rule)
                  .map(entry -> entry.about().id())
                  .toList();
          throw word.error(absent(rulebook, "what.rule", word.text(), known));
        }
        rules.add(word.id());
      }
    }
    return List.copyOf(rules);
  }

  /// A board from its size, such as `5x5` or `infx9`.
  public static Board board(String size) throws Refusal {
    return Sizes.board(size);
  }

  /// The wanted board, unless a combination among the rules is played on one of another size.
  public static Board boardUnder(List<String> rules, Board wanted, Rulebook rulebook) {
    for (String id : rules) {
      if (rulebook.rule(id).orElse(null) instanceof Combination rule && rule.board().isPresent()) {
        try {
          return rule.board().get().equals(wanted.size()) ? wanted : board(rule.board().get());
        } catch (Refusal _) {
          // No board has that size, so the combination is refused when a position is set up.
        }
      }
    }
    return wanted;
  }

  /// The board of a problem that names none: a combination of rules may bring its own.
  static Board usualBoard(Stipulation stipulation, Rulebook rulebook) {
    return boardUnder(stipulation.rules(), Board.STANDARD, rulebook);
  }

  /// Names the plugin that has a missing rule or piece, or else the nearest known name.
  static Text absent(Rulebook rulebook, String what, String name, List<String> known) {
    String id = Spelling.id(name);
    return rulebook.pluginFor(id).isPresent()
        ? rulebook.missing(id).text()
        : Spelling.unknown(MESSAGES.get(what), name, known);
  }

  /// The text of a problem file.
  public static String write(Kifu kifu) {
    var fields = new LinkedHashMap<String, Object>();
    fields.put("format", FORMAT);
    var others = new LinkedHashMap<>(kifu.headers().all());
    for (String key : Headers.COMMON) {
      if (others.containsKey(key)) {
        fields.put(key, others.remove(key));
      }
    }
    if (!others.isEmpty()) {
      fields.put("headers", others);
    }
    fields.putAll(fields(kifu.problem()));
    if (kifu.sort() == Kifu.Sort.POSITION) {
      fields.keySet().removeAll(DiagramFields.IN_SFEN);
      fields.remove("first");
      fields.put("sfen", Sfen.write(kifu.problem().diagram()));
    }
    String solution = SolutionField.write(kifu);
    if (!solution.isEmpty()) {
      fields.put("solution", solution);
    }
    return Yaml.write(fields);
  }

  /// The fields that state a problem, for [Yaml#write]. Those at their defaults are left out.
  public static SequencedMap<String, Object> fields(Problem problem) {
    return ProblemFields.of(problem);
  }
}
