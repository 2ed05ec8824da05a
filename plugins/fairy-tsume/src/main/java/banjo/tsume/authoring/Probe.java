package banjo.tsume.authoring;

import banjo.api.fairy.Rule;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.engine.Audit;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Inspector;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/// Tests one rule's promises in one position at a time.
final class Probe {
  private static final Messages MESSAGES = new Messages(Probe.class);
  private static final String THROWS = "throws";
  private static final String THROWS_LATER = "throws later";
  private static final int NOW_AND_THEN = 16;

  private final Rulebook rulebook;
  private final Watchdog watchdog;
  private final Fields fields;

  /// What a position showed.
  sealed interface Outcome {}

  /// The diagram is no legal position, so it tests nothing.
  record Invalid(Refusal why) implements Outcome {}

  record Sound(Game game) implements Outcome {}

  record Faulty(Defect defect) implements Outcome {}

  Probe(Rule rule, Rulebook rulebook, Watchdog watchdog) {
    this.rulebook = rulebook;
    this.watchdog = watchdog;
    fields = new Fields(rule);
  }

  Outcome of(Problem problem) {
    watchdog.at(problem);
    Fields.Snapshot before = fields.snapshot();
    Outcome outcome;
    String sort = THROWS;
    try {
      Game game = Game.of(problem, rulebook);
      Optional<Defect> found = repeatable(game, problem).or(() -> paralysers(game, problem));
      sort = THROWS_LATER;
      outcome =
          found
              .or(() -> shortcuts(game, problem))
              .or(() -> retraction(game, problem))
              .<Outcome>map(Faulty::new)
              .orElse(new Sound(game));
    } catch (Refusal why) {
      outcome = new Invalid(why);
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError fault) {
      return new Faulty(new Defect(sort, Defect.thrown(fault), problem));
    }
    return before
        .changedField()
        .flatMap(field -> defect(problem, "field", field))
        .<Outcome>map(Faulty::new)
        .orElse(outcome);
  }

  /// The same defect where it shows at once: a hook that threw in the search did so a move later.
  Defect atOnce(Defect defect) throws Refusal {
    if (defect.sort().equals(THROWS_LATER)) {
      Game game = Game.of(defect.problem(), rulebook);
      for (Move move : game.moves()) {
        if (of(new Problem(game.play(move).diagram(), game.stipulation()))
                instanceof Faulty(Defect next)
            && next.sort().equals(THROWS)) {
          return next;
        }
      }
    }
    return defect;
  }

  private static Optional<Defect> repeatable(Game game, Problem problem) {
    Game again = game.asking(game.stipulation());
    boolean same =
        game.moves().equals(again.moves()) && game.influences().equals(again.influences());
    return same ? Optional.empty() : defect(problem, "fickle");
  }

  private static Optional<Defect> paralysers(Game game, Problem problem) {
    State state = game.worlds().world(0);
    var inspector = new Inspector(state);
    int[] pieces = inspector.pieces();
    for (int square : pieces) {
      int by = inspector.paralyser(square, state.turn()).map(p -> p.square()).orElse(square);
      if (IntStream.of(pieces).noneMatch(piece -> piece == by)) {
        return defect(problem, "paralyser", state.rules().grid().named(square));
      }
    }
    return Optional.empty();
  }

  /// Among hidden pieces, the first and the last world stand for all.
  private static Optional<Defect> shortcuts(Game game, Problem problem) {
    Worlds worlds = game.worlds();
    return IntStream.of(0, worlds.count() - 1)
        .distinct()
        .mapToObj(world -> Audit.of(worlds.world(world), game.stipulation().mustCheck()))
        .flatMap(Optional::stream)
        .findFirst()
        .flatMap(found -> {
          Object move = found.move() == 0 ? "" : new Codec(worlds.rules()).move(found.move());
          Text what = MESSAGES.get("audit." + found.subject(), move);
          return defect(problem, "shortcut", what);
        });
  }

  /// Retro problems rely on finding a move again from the position after it. That is slow, so it is
  /// tried for one move with a rebirth, which is the hard case, and now and then for another.
  private static Optional<Defect> retraction(Game game, Problem problem) {
    List<Move> moves = game.moves();
    Move move =
        moves.stream()
            .filter(any -> any instanceof Move.Step step && step.reborn() != null)
            .findFirst()
            .orElse(moves.size() % NOW_AND_THEN == 1 ? moves.getFirst() : null);
    if (move == null || game.worlds().width() > 0 || problem.diagram().board().endless()) {
      return Optional.empty();
    }
    try {
      boolean found = game.play(move).retractions().stream().anyMatch(r -> r.move().equals(move));
      return found ? Optional.empty() : defect(problem, "retro", move);
    } catch (Illegal _) {
      return defect(problem, "fickle");
    }
  }

  private static Optional<Defect> defect(Problem problem, String sort, Object... arguments) {
    return Optional.of(new Defect(sort, MESSAGES.get("fault." + sort, arguments), problem));
  }
}
