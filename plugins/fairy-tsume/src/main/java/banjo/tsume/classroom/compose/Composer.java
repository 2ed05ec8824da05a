package banjo.tsume.classroom.compose;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.classroom.compose.Critic.Need;
import banjo.tsume.classroom.compose.Critic.Review;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds sound problems that need their theme. It starts from a diagram that has a solution, varies
/// it for as long as it improves, and at the end removes what is not needed.
///
/// A start is a random sketch or, where those seldom need the theme, a one-move problem that does,
/// with moves taken back. Short problems are far cheaper to find, and the last move stays the
/// point.
public final class Composer {
  /// How many diagrams are worth trying while someone waits.
  private static final int ATTEMPTS = 400_000;

  private static final int MOST_CORES = 4;

  /// How many variations in a row may fail to improve a diagram before it is given up.
  private static final int PATIENCE = 40;

  /// How many sketches are tried in a round, and how many diagrams in the search for an ending.
  private static final int SKETCHES = 60;

  private static final int FOR_AN_ENDING = 1_500;

  /// How many ways to lead up to an ending are tried.
  private static final int PRELUDES = 30;

  /// After so many diagrams, it is enough that the theme changes the set of solutions.
  private static final int AMBITION = 20_000;

  private static final int MOST_PIECES = 6;

  private final Theme theme;
  private final Rulebook rulebook;
  private final RandomGenerator random;
  private final Sketcher sketcher;
  private final Critic critic;

  /// Counts the diagrams of one search, and stops it when the thread is interrupted.
  private static final class Effort {
    private final IntConsumer progress;
    private int tried;

    Effort(IntConsumer progress) {
      this.progress = progress;
    }

    void spend() throws InterruptedException {
      progress.accept(++tried);
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
    }

    boolean isContentWith(Review review) {
      return isFinished(review, tried < AMBITION ? Need.WHOLE : Need.SOME);
    }
  }

  /// A composer whose random choices start from a seed.
  public Composer(Theme theme, Rulebook rulebook, long seed) {
    this.theme = theme;
    this.rulebook = rulebook;
    random = new Random(seed);
    sketcher = new Sketcher(theme, random);
    critic = new Critic(theme, rulebook);
  }

  /// The first problem that any of several composers finds, each on a core of its own.
  ///
  /// @param tried counts the diagrams of them all
  public static Optional<Slide> race(Theme theme, Rulebook rulebook, AtomicInteger tried)
      throws Refusal, InterruptedException {
    int cores = Math.min(MOST_CORES, Runtime.getRuntime().availableProcessors());
    Callable<Optional<Slide>> entrant =
        () ->
            new Composer(theme, rulebook, new Random().nextLong())
                .next(ATTEMPTS / cores, _ -> tried.incrementAndGet());
    try (var threads =
        Executors.newFixedThreadPool(cores, Thread.ofPlatform().daemon().factory())) {
      return threads.invokeAny(Collections.nCopies(cores, entrant));
    } catch (ExecutionException failure) {
      switch (failure.getCause()) {
        case Refusal refusal -> throw refusal;
        case Error error -> throw error;
        case RuntimeException fault -> throw fault;
        case null, default -> throw new IllegalStateException(failure);
      }
    }
  }

  /// The next problem, labelled machine-made and with its solution.
  ///
  /// @param attempts about how many diagrams to try at most
  /// @param progress hears how many have been tried
  /// @throws Refusal if the theme's rules are missing or do not combine
  public Optional<Slide> next(int attempts, IntConsumer progress)
      throws Refusal, InterruptedException {
    Review found = search(new Effort(progress), attempts);
    if (found == null) {
      return Optional.empty();
    }
    Review lean = trimmed(found);
    return Optional.of(
        Slide.of(Role.SOLVE, lean.problem()).with(Slide.Credit.MACHINE).withLine(lean.solution()));
  }

  private @Nullable Review search(Effort effort, int attempts)
      throws Refusal, InterruptedException {
    long end = (long) effort.tried + attempts;
    Review found = null;
    while (found == null && effort.tried < end) {
      found = climb(Stream.generate(sketcher::fresh).limit(SKETCHES).toList(), effort);
      if (found == null) {
        found = climb(preludes(effort), effort);
      }
    }
    return found;
  }

  /// Diagrams from which play leads to a shorter problem on the theme.
  private List<Diagram> preludes(Effort effort) throws Refusal, InterruptedException {
    Goal goal = theme.asked().goal();
    int shortest = goal.mated() == Side.DEFENDER ? 1 : 2;
    int more = theme.asked().plies().orElse(0) - shortest;
    if (more <= 0 || theme.asked().retract() > 0 || theme.hides(rulebook)) {
      return List.of();
    }
    var shorter = new Composer(theme.asking(goal, shortest), rulebook, random.nextLong());
    Review ending = shorter.search(effort, FOR_AN_ENDING);
    return ending == null
        ? List.of()
        : new Prelude(Game.of(shorter.trimmed(ending).problem(), rulebook), random)
            .some(more, PRELUDES);
  }

  /// Varies the best of some diagrams until it is a finished problem, or stops improving.
  private @Nullable Review climb(List<Diagram> starts, Effort effort)
      throws Refusal, InterruptedException {
    Review best = null;
    for (Diagram start : starts) {
      Review review = review(start, effort);
      if (review != null && effort.isContentWith(review)) {
        return review;
      }
      best = review != null && (best == null || review.merit() > best.merit()) ? review : best;
    }
    int stale = 0;
    while (best != null && stale++ < PATIENCE) {
      Review review = review(sketcher.varied(best.problem().diagram()), effort);
      if (review != null && effort.isContentWith(review)) {
        return review;
      }
      if (review != null && review.merit() >= best.merit()) {
        stale = review.merit() > best.merit() ? 0 : stale;
        best = review;
      }
    }
    return null;
  }

  private @Nullable Review review(Diagram diagram, Effort effort)
      throws Refusal, InterruptedException {
    effort.spend();
    boolean light = Sketcher.size(diagram) <= MOST_PIECES + theme.features().size();
    return light && Sketcher.fitsTheSet(diagram) ? critic.review(diagram).orElse(null) : null;
  }

  private static boolean isFinished(Review review, Need need) {
    return review.sound() && review.need().compareTo(need) >= 0;
  }

  private Review trimmed(Review review) throws Refusal {
    for (Diagram lighter : Sketcher.lighter(review.problem().diagram())) {
      Optional<Review> still = critic.review(lighter).filter(r -> isFinished(r, review.need()));
      if (still.isPresent()) {
        return trimmed(still.get());
      }
    }
    return review;
  }
}
