package banjo.tsume.classroom.quiz;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Notation;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/// A pupil's way through a problem, so far without a mistake. Making and judging one may search, so
/// do both in the background.
///
/// @param done what has been played and taken back
/// @param ahead one way to finish; empty when the problem is solved
/// @param left how many plies of forward play remain
/// @param retro for a help problem that takes moves back, all its solutions
record Attempt(Game game, List<Act> done, List<Act> ahead, int left, List<List<Act>> retro) {
  private static final Messages MESSAGES = new Messages(Attempt.class);
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int RETRO_SOLUTIONS = 100_000;

  /// What became of a pupil's move.
  sealed interface Ruling {
    /// The goal can still be reached, or has been.
    record Right(Attempt next) implements Ruling {}

    /// It cannot.
    ///
    /// @param left how many plies would have remained
    /// @param refutation the defence that shows it, where the defender has one to choose
    record Wrong(Game after, int left, Optional<Move> refutation) implements Ruling {}

    /// The search was cut short, so the move is neither right nor wrong.
    record Undecided() implements Ruling {}

    /// The same ruling, once what follows from it is quick to show.
    default Ruling pondered(Notation notation) {
      switch (this) {
        case Right right -> right.next.pondered(notation);
        case Wrong wrong -> notation.ponder(wrong.after, wrong.refutation.stream().toList());
        case Undecided _ -> {}
      }
      return this;
    }
  }

  /// The start of a problem.
  ///
  /// @throws Refusal if it is illegal or has no solution
  static Attempt at(Slide slide, Game start) throws Refusal {
    Game game = start.lawful();
    Stipulation asked = game.stipulation();
    boolean listed = asked.retract() > 0 && asked.goal().isHelp();
    Solution stored = slide.mainLine();
    if (asked.goal().isHelp() && asked.retract() == 0 && reachesGoal(game, stored)) {
      return new Attempt(game, List.of(), Act.of(stored), stored.moves().size(), List.of());
    }
    Result result = search(game, listed ? RETRO_SOLUTIONS : 1);
    if (result.solutions().isEmpty() || (listed && !result.complete())) {
      throw new Refusal(MESSAGES.get("solve.unusable", result.verdict().text()));
    }
    List<List<Act>> lines = result.solutions().stream().map(Act::of).toList();
    int length = asked.plies().orElseGet(() -> result.plies().orElseThrow());
    return new Attempt(game, List.of(), lines.getFirst(), length, listed ? lines : List.of());
  }

  /// Playing a help problem's line proves it, so even a very long one can be asked at once.
  private static boolean reachesGoal(Game start, Solution line) {
    Game game = start;
    try {
      for (Move move : line.moves()) {
        game = game.play(move);
      }
    } catch (Illegal _) {
      return false;
    }
    return !line.moves().isEmpty()
        && line.retracted().isEmpty()
        && start.stipulation().plies().equals(OptionalInt.of(line.moves().size()))
        && isGoal(game);
  }

  private static boolean isGoal(Game game) {
    return game.turn() == game.stipulation().goal().mated() && game.isMate();
  }

  /// The same attempt, once the way ahead is quick to show.
  Attempt pondered(Notation notation) {
    notation.ponder(game, Act.solution(ahead).moves());
    return this;
  }

  boolean isSolved() {
    return ahead.isEmpty();
  }

  /// How many moves must still be taken back before play goes forwards.
  int toTakeBack() {
    return (int) ahead.stream().filter(Act.TakeBack.class::isInstance).count();
  }

  /// Whether the next move is that of a defender who resists, and so not the pupil's.
  boolean awaitsDefence() {
    return !isSolved()
        && toTakeBack() == 0
        && !game.stipulation().goal().isHelp()
        && game.turn() == Side.DEFENDER;
  }

  /// The attempt after the next step of the known way.
  Attempt followed() {
    return then(ahead.getFirst(), ahead.subList(1, ahead.size()));
  }

  /// Judges a legal move, or a possible retraction.
  Ruling judge(Act act) throws Refusal {
    if (act.equals(ahead.getFirst())) {
      return new Ruling.Right(followed());
    }
    Attempt tried = then(act, List.of());
    if (!retro.isEmpty()) {
      int length = tried.done.size();
      return retro.stream()
          .filter(line -> line.size() >= length && line.subList(0, length).equals(tried.done))
          .findFirst()
          .<Ruling>map(line -> new Ruling.Right(tried.leading(line.subList(length, line.size()))))
          .orElseGet(() -> tried.wrong(Optional.empty()));
    }
    Stipulation asked = game.stipulation();
    int retract = Math.max(0, toTakeBack() - 1);
    if (retract == 0 && isGoal(tried.game)) {
      return new Ruling.Right(tried);
    }
    Stipulation rest = asked.withRetract(retract).withPlies(OptionalInt.of(tried.left));
    Result result = search(tried.game.asking(rest), 1);
    if (result.plies().isPresent()) {
      List<Act> way = result.solutions().stream().findFirst().map(Act::of).orElse(List.of());
      return new Ruling.Right(tried.leading(way));
    }
    return result.complete() ? tried.wrong(result.refutation()) : new Ruling.Undecided();
  }

  private Ruling wrong(Optional<Move> refutation) {
    boolean shouldBeMated = left == 0 && game.turn() == game.stipulation().goal().mated();
    return new Ruling.Wrong(
        game,
        left,
        refutation.or(() ->
            shouldBeMated && game.inCheck()
                ? game.moves().stream().findFirst()
                : Optional.empty()));
  }

  private Attempt then(Act act, List<Act> way) {
    List<Act> longer = Stream.concat(done.stream(), Stream.of(act)).toList();
    return new Attempt(
        after(game, act), longer, way, act instanceof Act.Play ? left - 1 : left, retro);
  }

  /// The position after an act that the engine or the solver has offered.
  static Game after(Game game, Act act) {
    try {
      return act.on(game);
    } catch (Illegal e) {
      throw new IllegalStateException("The engine refused a move that it listed.", e);
    }
  }

  /// The whole way, from the diagram to the goal.
  Solution solution() {
    return Act.solution(Stream.concat(done.stream(), ahead.stream()).toList());
  }

  private Attempt leading(List<Act> way) {
    return new Attempt(game, done, way, left, retro);
  }

  private static Result search(Game game, int solutions) throws Refusal {
    return Solver.solve(
        game, Limits.standard().withMaxSolutions(solutions).withTimeout(PATIENCE), Progress.NONE);
  }
}
