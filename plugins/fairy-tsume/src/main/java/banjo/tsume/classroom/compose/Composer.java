package banjo.tsume.classroom.compose;

import banjo.api.text.Refusal;
import banjo.tsume.classroom.compose.Critic.Need;
import banjo.tsume.classroom.compose.Critic.Review;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Diagram;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntConsumer;

/// Finds sound problems that need their theme. It sketches diagrams until one has a solution,
/// varies that one for as long as it improves, and at the end removes what is not needed.
public final class Composer {
  /// How many diagrams are worth trying while someone waits.
public static final int ATTEMPTS = 400_000;

/// How many variations in a row may fail to improve a diagram before it is given up.
  private static final int PATIENCE = 60;

  /// After so many diagrams, it is enough that the theme changes the set of solutions.
  private static final int AMBITION = 6_000;

  private static final int MOST_PIECES = 6;

  private final Sketcher sketcher;
  private final Critic critic;
  private final int mostPieces;

  /// The same seed gives the same problems, in the same order.
  public Composer(Theme theme, Rulebook rulebook, long seed) {
    sketcher = new Sketcher(theme, new Random(seed));
    critic = new Critic(theme, rulebook);
    mostPieces = MOST_PIECES + theme.features().size();
  }

  /// The next problem, labelled machine-made and with its solution.
  ///
  /// @param attempts how many diagrams to try at most
  /// @param progress hears how many have been tried
  /// @throws Refusal if the theme's rules are missing or do not combine
  public Optional<Slide> next(int attempts, IntConsumer progress)
      throws Refusal, InterruptedException {
    Review best = null;
    int stale = 0;
    for (int tried = 1; tried <= attempts; tried++) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      Diagram diagram = best == null ? sketcher.fresh() : sketcher.varied(best.problem().diagram());
      Review review =
          Sketcher.size(diagram) > mostPieces || !Sketcher.fitsTheSet(diagram) ? null : critic.review(diagram).orElse(null);
      progress.accept(tried);
      if (review != null && (best == null || review.merit() >= best.merit())) {
        stale = best == null || review.merit() > best.merit() ? 0 : stale;
        best = review;
      }
      if (review != null && isFinished(review, tried < AMBITION ? Need.WHOLE : Need.SOME)) {
        Review lean = trimmed(review);
        return Optional.of(
            Slide.of(Role.SOLVE, lean.problem())
                .with(Slide.Credit.MACHINE)
                .withLine(lean.solution()));
      }
      if (++stale > PATIENCE) {
        best = null;
      }
    }
    return Optional.empty();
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
