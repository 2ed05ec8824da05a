package banjo.tsume.solver.resist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Reads a line out of a proof that need not be the shortest: the quickest mate that has been
/// proved, against the defence that is known to last longest.
final class Tracer {
  private final Play play;
  private final Prover prover;
  private final Examiner examiner;

  /// A move of the line, with the lengths that are stored for the positions before and after it.
  private record Step(long move, int before, int after) {}

  Tracer(Play play, Prover prover, Examiner examiner) {
    this.play = play;
    this.prover = prover;
    this.examiner = examiner;
  }

  /// The line of a position that has been proved in so many plies. There is none if part of the
  /// proof has been forgotten, and the effort to find it again is exhausted.
  Optional<long[]> trace(int plies) {
    while (true) {
      var steps = new ArrayList<Step>();
      boolean whole = follow(plies, steps);
      // A length is stored when it is proved, and stays when its branches are shortened later.
      boolean shortened = false;
      for (Step step : steps.reversed()) {
        play.unmake();
        if (Play.blocks(step.move())) {
          shortened |= examiner.after(step.move(), () -> shortens(step.after()));
        }
        shortened |= shortens(step.before());
      }
      if (!whole) {
        return Optional.empty();
      }
      if (!shortened) {
        return Optional.of(steps.stream().mapToLong(step -> Play.plain(step.move())).toArray());
      }
    }
  }

  private boolean shortens(int stored) {
    Branch reviewed = prover.review(stored, 0);
    return reviewed.isProved() && reviewed.length < stored;
  }

  /// Plays the line, and says whether it reached the end.
  private boolean follow(int plies, List<Step> steps) {
    for (int left = plies; steps.size() <= Prover.HORIZON; ) {
      Branch here = prover.search(left, Effort.ANY);
      if (!here.isProved() || here.length == 0) {
        return here.isProved();
      }
      Branch next = play.turn() == 0 ? quickest(here.length) : longest(here.length);
      if (next == null) {
        return false;
      }
      steps.add(new Step(next.move, here.length, next.length));
      play.make(Play.plain(next.move));
      left = next.length + (Play.blocks(next.move) ? 2 : 0);
    }
    return false;
  }

  private @Nullable Branch quickest(int plies) {
    Branch best = null;
    for (long move : examiner.moves()) {
      Branch known = examiner.known(move, plies);
      best = known.isProved() && (best == null || known.length < best.length) ? known : best;
    }
    return best != null || !prover.review(plies, Effort.ANY).isProved() ? best : quickest(plies);
  }

  /// Of defences that last equally long, an interposition is the last choice: its length may be
  /// that of a trial.
  private @Nullable Branch longest(int plies) {
    Branch best = null;
    for (long move : examiner.moves()) {
      play.make(move);
      Branch known = prover.search(plies - 1, Effort.ANY);
      play.unmake();
      known.move = move;
      if (!known.isProved()) {
        return null;
      }
      best = best == null || stubbornness(known) > stubbornness(best) ? known : best;
    }
    return best;
  }

  private int stubbornness(Branch defence) {
    boolean leans =
        Play.blocks(defence.move)
            && !examiner.after(
                Play.plain(defence.move), () -> prover.review(defence.length, 0).isProved());
    return 2 * defence.length - (leans ? 1 : 0);
  }
}
