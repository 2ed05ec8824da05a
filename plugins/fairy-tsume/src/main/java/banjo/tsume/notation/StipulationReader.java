package banjo.tsume.notation;

import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SequencedSet;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Reads a stipulation in Japanese, such as 「アンチキルケマドラシばか詰 5手（2解）」. The names of rules are those
/// that the installed plugins give.
public final class StipulationReader {
  private static final Messages MESSAGES = new Messages(StipulationReader.class);
  private static final String GAPS = " \t()[]【】,、・/";
  private static final Pattern GOAL =
      Pattern.compile("(協力|ばか|バカ|馬鹿)?(自玉|自殺)?(最善|かしこ|普通)?(?:二玉|多玉|双玉)?詰め?(?:将棋)?");
  private static final Pattern LENGTH =
      Pattern.compile("(?:[-−](\\d{1,9}) ?[+/] ?)?(\\d{1,9}|\\?|[一二三四五六七八九十]{1,3}) ?手");
  private static final Pattern SOLUTIONS = Pattern.compile("([1-9]\\d{0,5})解");
  private static final Pattern SHAPE =
      Pattern.compile(
          "[^:。]{0,80}詰め?(?:将棋)?(?:[-−+/?\\d\\s手】\\]一二三四五六七八九十]|\\([^()]{1,40}\\)|受先|解|非王手可){0,40}");

  /// Words that only describe what the diagram shows.
  private static final Pattern PLAIN = Pattern.compile("レトロ|二玉|多玉|双玉");

  /// What a stipulation says.
  ///
  /// @param first who moves first, if it says so
  /// @param hasGoal whether it names the goal
  public record Stated(Stipulation stipulation, @Nullable Side first, boolean hasGoal) {
    /// The rules of both, and all else that only the other says.
    public Stated and(Stated other) {
      Stipulation more = other.stipulation;
      Stipulation aim = hasGoal ? stipulation : more;
      var both =
          new Stipulation(
              aim.goal(),
              Stream.concat(stipulation.rules().stream(), more.rules().stream())
                  .distinct()
                  .toList(),
              stipulation.plies().isPresent() ? stipulation.plies() : more.plies(),
              Math.max(stipulation.retract(), more.retract()),
              stipulation.mustCheck() && more.mustCheck(),
              aim.countsFutile(),
              Math.max(stipulation.solutions(), more.solutions()));
      return new Stated(both, first == null ? other.first : first, hasGoal || other.hasGoal);
    }

    /// The side to move in the diagram.
    public Side turn() {
      return first == null ? stipulation.defaultTurn() : first;
    }
  }

  private final Scan scan;
  private final SequencedSet<String> rules = new LinkedHashSet<>();
  private Stipulation asked = Stipulation.TSUME;
  private @Nullable Side first;
  private boolean hasGoal;

  private StipulationReader(String text, Rulebook rulebook) {
    scan = new Scan(Spelling.fold(text), rulebook);
  }

  /// Whether a folded line has the shape of a stipulation, whatever rules it names.
  public static boolean looksLike(String line) {
    return SHAPE.matcher(line).matches();
  }

  public static Stated read(String text, Rulebook rulebook) throws Refusal {
    return new StipulationReader(text, rulebook).read();
  }

  private Stated read() throws Refusal {
    for (scan.takeAll(GAPS); !scan.atEnd(); scan.takeAll(GAPS)) {
      if (!goal() && !length() && !remark() && !rule()) {
        throw unknown();
      }
    }
    if (asked.retract() == 0 && scan.since(0).contains("レトロ")) {
      throw new Refusal(MESSAGES.get("stipulation.retro"));
    }
    return new Stated(asked.withRules(List.copyOf(rules)), first, hasGoal);
  }

  private boolean goal() {
    Matcher goal = hasGoal ? null : scan.take(GOAL);
    if (goal == null) {
      return false;
    }
    hasGoal = true;
    boolean help = goal.group(1) != null;
    Goal own = help ? Goal.HELPSELFMATE : Goal.SELFMATE;
    Goal other = help ? Goal.HELPMATE : Goal.MATE;
    asked = asked.withGoal(goal.group(2) == null ? other : own);
    asked = asked.withCountsFutile(asked.goal() == Goal.MATE && "最善".equals(goal.group(3)));
    return true;
  }

  private boolean length() throws Refusal {
    Matcher length = scan.take(LENGTH);
    if (length == null) {
      return false;
    }
    String digits = length.group(2);
    int back = length.group(1) == null ? 0 : Integer.parseInt(length.group(1));
    int plies = digits.matches("\\d+") ? Integer.parseInt(digits) : Numerals.value(digits);
    if (back > Stipulation.MAX_RETRACT || plies > Stipulation.MAX_PLIES) {
      throw new Refusal(
          MESSAGES.get("stipulation.length", Stipulation.MAX_PLIES, Stipulation.MAX_RETRACT));
    }
    boolean known = plies > 0 || digits.equals("0");
    asked = asked.withRetract(back).withPlies(known ? OptionalInt.of(plies) : OptionalInt.empty());
    return true;
  }

  private boolean remark() {
    Matcher solutions = scan.take(SOLUTIONS);
    if (solutions != null) {
      asked = asked.withSolutions(Integer.parseInt(solutions.group(1)));
    } else if (scan.take("受先")) {
      first = Side.DEFENDER;
    } else if (scan.take("攻先")) {
      first = Side.ATTACKER;
    } else if (scan.take("非王手可")) {
      asked = asked.withMustCheck(false);
    } else {
      return scan.take(PLAIN) != null;
    }
    return true;
  }

  private boolean rule() {
    for (var name : names().entrySet()) {
      if (scan.take(name.getKey())) {
        rules.add(name.getValue());
        return true;
      }
    }
    return false;
  }

  /// The id for each name of a rule, the longest name first.
  private Map<String, String> names() {
    var names =
        new TreeMap<String, String>(
            Comparator.comparingInt(String::length).reversed().thenComparing(name -> name));
    for (Rulebook.Entry entry : scan.rulebook().entries()) {
      if (entry.topic() instanceof Rule) {
        var all = new ArrayList<>(entry.about().aliases());
        all.add(entry.about().name().in(Locale.JAPANESE));
        all.add(entry.about().id());
        all.forEach(name -> names.putIfAbsent(Spelling.fold(name), entry.about().id()));
      }
    }
    names.remove("");
    return names;
  }

  private Refusal unknown() {
    String word = Spelling.excerpt(scan.rest()).split("[ (),、]|(?<=.)(?=" + GOAL + ")", 2)[0];
    Rulebook rulebook = scan.rulebook();
    for (int end = word.length(); end > 0; end--) {
      if (rulebook.pluginFor(word.substring(0, end)).isPresent()) {
        return rulebook.missing(word.substring(0, end));
      }
    }
    return new Refusal(Spelling.unknown(MESSAGES.get("what.rule"), word, names().keySet()));
  }
}
