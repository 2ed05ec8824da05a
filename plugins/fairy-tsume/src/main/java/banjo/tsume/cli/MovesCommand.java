package banjo.tsume.cli;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.Subcommand;
import banjo.api.variant.Terminal;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import banjo.tsume.notation.MoveReader;
import banjo.tsume.notation.Notation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/// `banjo moves`: the legal moves of a position, and how many lines follow from it.
@Extension
public final class MovesCommand implements Subcommand {
  private static final Messages MESSAGES = new Messages(MovesCommand.class);
  private static final int MAX_DEPTH = 60;

  @Override
  public String name() {
    return "moves";
  }

  @Override
  public Object command(Terminal terminal) {
    return Call.command(
        terminal,
        "Lists the legal moves in the diagram of each file.",
        call ->
            Survey.run(
                call, (kifu, _) -> kifu.problem(), (_, game, answer) -> answer(call, game, answer)),
        Call.option(
                "--after", "MOVES", "Plays these first: USI, Japanese or Western.", text -> text)
            .build(),
        Call.option("--depth", "N", "Also counts the lines of N plies.", Call.between(0, MAX_DEPTH))
            .build(),
        Call.fileArguments());
  }

  private static void answer(Call call, Game start, Answer answer) throws Refusal {
    Solution after = MoveReader.line(start, call.value("--after", String.class).orElse(""));
    Game game = start;
    for (Retraction retraction : after.retracted()) {
      game = game.retract(retraction);
    }
    for (Move move : after.moves()) {
      game = game.play(move);
    }
    answer.fields.put("moves", game.moves().stream().map(Move::toString).toList());
    if (call.isForPeople()) {
      describe(call, game, after.moves().isEmpty() ? null : after.moves().getLast(), answer);
    }
    Optional<Integer> depth = call.value("--depth", Integer.class);
    if (depth.isPresent()) {
      long lines = game.perft(depth.get());
      answer.fields.put("perft", lines);
      answer.line("  " + call.say(MESSAGES.get("perft", depth.get(), lines)));
    }
  }

  private static void describe(Call call, Game game, @Nullable Move previous, Answer answer) {
    List<Move> moves = game.moves();
    var side = MESSAGES.get("side." + game.turn());
    if (moves.isEmpty()) {
      answer.line("  " + call.say(MESSAGES.get(game.isMate() ? "mated" : "stuck", side)));
      return;
    }
    Notation notation = Notation.of(call.terminal().locale());
    answer.line("  " + call.say(MESSAGES.get("moves", side, moves.size())));
    answer.line(
        Paragraph.of("    ", moves.stream().map(m -> notation.move(game, m, previous)).toList()));
  }
}
