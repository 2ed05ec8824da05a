package banjo.alkkagi.cli;

import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.match.Rules;
import banjo.alkkagi.match.Score;
import banjo.alkkagi.opponent.Duel;
import banjo.alkkagi.opponent.Level;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "match", description = "Plays two levels of the computer against each other.")
final class MatchCommand implements Callable<Integer> {
  private static final Messages MESSAGES = new Messages(MatchCommand.class);
  private static final String LEVELS = "easy, normal or hard";

  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "LEVEL", converter = LevelName.class, description = LEVELS)
  Level first = Level.NORMAL;

  @Parameters(index = "1", paramLabel = "LEVEL", converter = LevelName.class, description = LEVELS)
  Level second = Level.NORMAL;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Games.class,
      description = "How many games, up to 1000000 (default: ${DEFAULT-VALUE}).")
  int games = 100;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same games (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = "--stones",
      paramLabel = "N",
      converter = Stones.class,
      description = "Stones a side, from 3 to 13 (default: ${DEFAULT-VALUE}).")
  int stones = 5;

  @Option(names = "--rule", paramLabel = "ID", description = "A house rule; may be repeated.")
  List<String> ruleIds = new ArrayList<>();

  MatchCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws Refusal {
    Rules rules = ruleIds.isEmpty() ? Rules.NONE : new Rulebook(terminal).combine(ruleIds);
    Score score = new Duel(first, second, rules, stones).play(games, seed);
    rules.checkSound();
    var fields = new LinkedHashMap<String, Object>();
    fields.put("wins", List.of(score.black(), score.white()));
    fields.put("levels", List.of(name(first), name(second)));
    fields.put("games", games);
    fields.put("seed", seed);
    Text words = MESSAGES.get("wins", name(first), score.black(), score.white(), name(second));
    terminal.print(new Terminal.Report(fields, words.in(terminal.locale())));
    return 0;
  }

  private static String name(Level level) {
    return level.name().toLowerCase(Locale.ROOT);
  }

  private static int between(String value, int least, int most) {
    int number = value.matches("\\d{1,9}") ? Integer.parseInt(value) : -1;
    if (number < least || number > most) {
      throw new TypeConversionException(
          "'" + value + "' is not a whole number from " + least + " to " + most);
    }
    return number;
  }

  static final class LevelName implements ITypeConverter<Level> {
    @Override
    public Level convert(String value) {
      for (Level level : Level.values()) {
        if (name(level).equalsIgnoreCase(value)) {
          return level;
        }
      }
      throw new TypeConversionException("'" + value + "' is not " + LEVELS);
    }
  }

  static final class Games implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return between(value, 1, 1_000_000);
    }
  }

  static final class Stones implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return between(value, 3, Rules.MOST_STONES);
    }
  }
}
