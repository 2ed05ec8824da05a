package banjo.tsume.cli;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.Subcommand;
import banjo.api.variant.Terminal;
import banjo.tsume.formats.HalfTurn;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import banjo.tsume.solver.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.pf4j.Extension;
import picocli.CommandLine.TypeConversionException;

/// `banjo solve`: the solutions of each problem, and whether it is sound.
@Extension
public final class SolveCommand implements Subcommand {
  private static final Messages MESSAGES = new Messages(SolveCommand.class);
  private static final int MAX_SOLUTIONS = 1_000_000_000;
  private static final int MAX_THREADS = 256;

  @Override
  public String name() {
    return "solve";
  }

  @Override
  public Object command(Terminal terminal) {
    return Call.command(
        terminal,
        "Solves each problem, and says whether it is sound.",
        call ->
            Survey.run(
                call, Kifu::toSolve, (kifu, game, answer) -> answer(call, kifu, game, answer)),
        Call.option(
                "--max-solutions",
                "N",
                "Lists at most N solutions (default: 100). All are counted.",
                Call.between(0, MAX_SOLUTIONS))
            .build(),
        Call.option(
                "--timeout",
                "SECONDS",
                "Gives up on a problem after this time. Without it, only a search that might never end gives up, after about a minute.",
                SolveCommand::duration)
            .build(),
        Call.option(
                "--threads",
                "N",
                "Searches on N threads (default: one a core).",
                Call.between(1, MAX_THREADS))
            .build(),
        Call.fileArguments());
  }

  private static Duration duration(String typed) {
    double seconds = typed.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+") ? Double.parseDouble(typed) : 0;
    if (seconds == 0) {
      throw new TypeConversionException("'" + typed + "' is not a number of seconds above 0");
    }
    return Duration.ofMillis((long) Math.ceil(seconds * 1000));
  }

  private static Limits limits(Call call) {
    Limits usual = Limits.standard();
    Limits limits =
        usual
            .withMaxSolutions(
                call.value("--max-solutions", Integer.class).orElse(usual.maxSolutions()))
            .withThreads(call.value("--threads", Integer.class).orElse(usual.threads()));
    return call.value("--timeout", Duration.class).map(limits::withTimeout).orElse(limits);
  }

  private static void answer(Call call, Kifu kifu, Game game, Answer answer) throws Refusal {
    long start = System.nanoTime();
    Result result = Solver.solve(game, limits(call), Progress.NONE);
    double seconds = Survey.secondsSince(start);
    Game shown = game;
    if (game.turn() != kifu.problem().diagram().turn()) {
      result = new HalfTurn(kifu.problem().diagram().board()).of(result);
      shown = Game.of(kifu.problem().with(Stipulation.GAME), game.rulebook());
      answer.fields.put("attacker", "white");
      answer.line("  " + call.say(MESSAGES.get("whiteMates")));
    }
    if (call.isForPeople()) {
      new Findings(call, shown, answer).describe(result, seconds);
      return;
    }
    var fields = answer.fields;
    List<String> lines = result.solutions().parallelStream().map(Solution::toString).toList();
    fields.put("plies", result.plies().isPresent() ? result.plies().getAsInt() : null);
    if (game.stipulation().goal().isHelp()) {
      fields.put("count", result.count());
      fields.put("solutions", lines);
    } else {
      fields.put("keys", result.keys().stream().map(Move::toString).toList());
      fields.put("line", lines.isEmpty() ? null : lines.getFirst());
      result.refutation().ifPresent(move -> fields.put("refutation", move.toString()));
    }
    Verdict verdict = result.verdict();
    fields.put("verdict", verdict.id());
    fields.put("reason", call.say(verdict.text()));
    fields.put("flaws", verdict.flaws().stream().map(flaw -> fields(call, flaw)).toList());
    fields.put("complete", result.complete());
    fields.put("seconds", seconds);
  }

  private static Map<String, String> fields(Call call, Verdict.Flaw flaw) {
    return new TreeMap<>(
        Map.of(
            "flaw", flaw.fault().name().toLowerCase(Locale.ROOT).replace('_', '-'),
            "reason", call.say(flaw.text()),
            "line", flaw.line().toString()));
  }
}
