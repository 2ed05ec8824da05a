package banjo.tsume.cli;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Subcommand;
import banjo.api.variant.Terminal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.LessonFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.pf4j.Extension;

/// `banjo rules`: the catalogue of the running plugins, one line a rule.
@Extension
public final class RulesCommand implements Subcommand {
  private static final Messages MESSAGES = new Messages(RulesCommand.class);

  @Override
  public String name() {
    return "rules";
  }

  @Override
  public Object command(Terminal terminal) {
    return Call.command(terminal, "Lists the installed fairy rules.", RulesCommand::run);
  }

  private static int run(Call call) {
    Rulebook rulebook = Rulebook.of(call.terminal());
    List<Function<Rulebook.Entry, String>> columns =
        List.of(
            aligned(rulebook, entry -> entry.about().id()),
            aligned(rulebook, entry -> call.say(entry.about().name())),
            aligned(rulebook, Rulebook.Entry::plugin));
    int status = 0;
    for (Rulebook.Entry entry : rulebook.entries()) {
      int examples = 0;
      try {
        Optional<String> lesson = entry.topic().lesson();
        examples = lesson.isEmpty() ? 0 : LessonFile.read(lesson.get(), rulebook).slides().size();
      } catch (Refusal broken) {
        call.warn(MESSAGES.get("rules.lesson", entry.about().id(), broken.text()));
        status = 1;
      } catch (RuntimeException | LinkageError fault) {
        call.terminal().blame(entry.plugin(), fault);
        status = 1;
      }
      var fields = new LinkedHashMap<String, Object>();
      fields.put("id", entry.about().id());
      fields.put("plugin", entry.plugin());
      fields.put("examples", examples);
      fields.put("name", call.say(entry.about().name()));
      fields.put("group", entry.about().group().name().toLowerCase(Locale.ROOT));
      fields.put("gist", call.say(entry.about().gist()));
      var line = new StringBuilder();
      columns.forEach(column -> line.append(column.apply(entry)));
      Text count = MESSAGES.get("rules.examples", examples);
      call.terminal().print(new Terminal.Report(fields, line + call.say(count)));
    }
    return status;
  }

  private static Function<Rulebook.Entry, String> aligned(
      Rulebook rulebook, Function<Rulebook.Entry, String> cell) {
    int widest = rulebook.entries().stream().map(cell).mapToInt(Paragraph::width).max().orElse(0);
    return entry -> Paragraph.padded(cell.apply(entry), widest + 2);
  }
}
