package banjo.tsume.view.tour;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import banjo.tsume.formats.HalfTurn;
import banjo.tsume.formats.Headers;
import banjo.tsume.formats.Kifu;
import banjo.tsume.formats.Ply;
import banjo.tsume.game.Game;
import banjo.tsume.model.Problem;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/// One run of the solver in the background, from a place on a tour.
public final class Search {
  private static final Messages MESSAGES = new Messages(Search.class);

  private final Stage stage;
  private final Game game;
  private final Origin origin;
  private final Runnable listener;
  private final Future<?> work;
  private Text status = MESSAGES.get("search.starting");
  private @Nullable Result result;
  private boolean running = true;

  /// Where on a tour a search began.
  public record Origin(Script script, int row, List<Stop> detour) {}

  /// Starts a search. The listener hears of its progress and its end, on the event thread.
  public Search(Game game, Origin origin, Stage stage, Runnable listener) {
    this.game = game;
    this.origin = origin;
    this.stage = stage;
    this.listener = listener;
    work = stage.background(this::solve, Runnable::run);
  }

  private Runnable solve() {
    try {
      Result found = search();
      return () -> {
        result = found;
        end(found.verdict().text());
      };
    } catch (Refusal refusal) {
      return () -> end(refusal.text());
    } catch (RuntimeException | LinkageError | StackOverflowError | OutOfMemoryError fault) {
      Blame.report(fault, stage, game.rulebook());
      return () -> end(MESSAGES.get("search.failed"));
    }
  }

  /// In a game it is the side to move that is to mate, even if that is White. The user can cancel,
  /// so the solver need not give up by itself.
  private Result search() throws Refusal {
    if (!game.faults().isEmpty()) {
      throw new Refusal(MESSAGES.get("search.invalid", game.faults().getFirst().text()));
    }
    Limits limits = Limits.standard().withTimeout(Duration.ofDays(1));
    if (origin.script().namesAttacker()) {
      return Solver.solve(game, limits, this::report);
    }
    var position = new Problem(game.diagram(), game.stipulation());
    Problem asked =
        new Kifu(Headers.NONE, position, Ply.root(), List.of(), Kifu.Sort.POSITION)
            .toSolve(game.rulebook());
    return asked.diagram().turn() == game.turn()
        ? Solver.solve(game, limits, this::report)
        : new HalfTurn(asked.diagram().board())
            .of(Solver.solve(Game.of(asked, game.rulebook()), limits, this::report));
  }

  private void report(int plies, long positions) {
    var _ =
        stage.after(
            0,
            () -> {
              if (running) {
                status = MESSAGES.get("search.progress", plies, positions);
                listener.run();
              }
            });
  }

  private void end(Text why) {
    running = false;
    status = why;
    listener.run();
  }

  public void cancel() {
    if (running) {
      work.cancel(true);
      end(MESSAGES.get("search.cancelled"));
    }
  }

  public boolean isRunning() {
    return running;
  }

  /// The progress, the verdict, or why there is none.
  public Text status() {
    return status;
  }

  public Optional<Result> result() {
    return Optional.ofNullable(result);
  }

  public Game game() {
    return game;
  }

  public Origin origin() {
    return origin;
  }
}
