package banjo.tsume.cli;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import banjo.tsume.notation.Notation;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Verdict;
import java.math.BigInteger;
import java.util.List;

/// Tells people what the solver found.
final class Findings {
  private static final Messages MESSAGES = new Messages(Findings.class);

  private final Call call;
  private final Game game;
  private final Answer answer;
  private final Notation notation;

  Findings(Call call, Game game, Answer answer) {
    this.call = call;
    this.game = game;
    this.answer = answer;
    this.notation = Notation.of(call.terminal().locale());
  }

  void describe(Result result, double seconds) throws Illegal {
    if (result.plies().isPresent()) {
      if (game.stipulation().goal().isHelp()) {
        solutions(result);
      } else {
        mainLine(result);
      }
    }
    result.refutation().ifPresent(move -> say(MESSAGES.get("refutation", spelled(move))));
    say(MESSAGES.get("verdict", result.verdict().text(), seconds));
    for (Verdict.Flaw flaw : result.verdict().flaws()) {
      if (!call.say(result.verdict().text()).contains(call.say(flaw.text()))) {
        say(flaw.text());
      }
      if (!result.solutions().contains(flaw.line())) {
        line("    ", flaw.line());
      }
    }
  }

  private void solutions(Result result) throws Illegal {
    String key = result.complete() ? "solutions" : "solutions.soFar";
    say(MESSAGES.get(key, result.plies().getAsInt(), result.count()));
    List<Solution> solutions = result.solutions();
    int digits = Integer.toString(solutions.size()).length();
    for (int i = 0; i < solutions.size(); i++) {
      String number = Integer.toString(i + 1);
      line(" ".repeat(4 + digits - number.length()) + number + ". ", solutions.get(i));
    }
    BigInteger more = result.count().subtract(BigInteger.valueOf(solutions.size()));
    if (more.signum() > 0) {
      answer.line("    " + call.say(MESSAGES.get("solutions.more", more)));
    }
  }

  private void mainLine(Result result) throws Illegal {
    say(MESSAGES.get(result.complete() ? "line" : "line.soFar", result.plies().getAsInt()));
    for (Solution solution : result.solutions()) {
      line("    ", solution);
    }
    if (result.keys().size() > 1 && game.stipulation().retract() == 0) {
      String lead = "  " + call.say(MESSAGES.get("keys")) + " ";
      answer.line(Paragraph.of(lead, result.keys().stream().map(this::spelled).toList()));
    }
  }

  private void line(String lead, Solution solution) throws Illegal {
    answer.line(Paragraph.of(lead, List.of(notation.solution(game, solution).split(" "))));
  }

  private String spelled(Move move) {
    return notation.move(game, move, null);
  }

  private void say(Text text) {
    answer.line("  " + call.say(text));
  }
}
