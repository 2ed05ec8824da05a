package banjo.alkkagi.cli;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.records.GameRecord;
import banjo.api.alkkagi.Stone;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Plays records through, and prints where the stones end up.")
final class ReplayCommand implements Callable<Integer> {
  private static final Messages MESSAGES = new Messages(ReplayCommand.class);

  private final Terminal terminal;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Records, in JSON or YAML.")
  List<Path> files = new ArrayList<>();

  ReplayCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    var rulebook = new Rulebook(terminal);
    return terminal.eachFile(files, file -> report(file, GameRecord.read(file, rulebook).game()));
  }

  private Terminal.Report report(Path file, Game game) {
    var fields = new LinkedHashMap<String, @Nullable Object>();
    fields.put("stones", game.stones().stream().map(ReplayCommand::place).toList());
    fields.put(
        "winner", game.result().map(r -> r.winner().name().toLowerCase(Locale.ROOT)).orElse(null));
    return new Terminal.Report(fields, file + ": " + inWords(game));
  }

  private static @Nullable Map<String, Double> place(Stone stone) {
    if (stone.out()) {
      return null;
    }
    var place = new LinkedHashMap<String, Double>();
    place.put("x", stone.place().x());
    place.put("y", stone.place().y());
    return place;
  }

  private String inWords(Game game) {
    Text headline =
        game.result()
            .map(r -> MESSAGES.get("won", game.rules().name(r.winner()), r.reason(), game.flicks()))
            .orElse(MESSAGES.get("undecided", game.rules().name(game.turn()), game.flicks()));
    var words = new StringBuilder(headline.in(terminal.locale()));
    for (int i = 0; i < game.stones().size(); i++) {
      Stone stone = game.stones().get(i);
      Text side = game.rules().name(stone.side());
      Text line =
          MESSAGES.get(stone.out() ? "out" : "at", i, side, stone.place().x(), stone.place().y());
      words.append('\n').append(line.in(terminal.locale()));
    }
    return words.toString();
  }
}
