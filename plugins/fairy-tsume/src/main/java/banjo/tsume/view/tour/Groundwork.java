package banjo.tsume.view.tour;

import banjo.api.text.Refusal;
import banjo.api.variant.Stage;
import banjo.tsume.engine.RuleFault;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.notation.Notation;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Plays a script through in the background, where its hidden pieces would hold up the window.
final class Groundwork {
  private final Stage stage;
  private final Rulebook rulebook;
  private final Set<Script> ready = new HashSet<>();
  private @Nullable Future<?> running;

  Groundwork(Stage stage, Rulebook rulebook) {
    this.stage = stage;
    this.rulebook = rulebook;
  }

  /// Whether each of a script's rows is reached at once.
  boolean isReady(Script script) {
    if (!ready.contains(script) && !Game.isCostly(script.problem(), rulebook)) {
      ready.add(script);
    }
    return ready.contains(script);
  }

  boolean isRunning() {
    return running != null;
  }

  /// Hands over a copy of the script that is ready, since a script is for one thread at a time.
  void start(Script script, Notation notation, Consumer<Script> then) {
    cancel();
    Script copy = script.under(rulebook);
    running =
        stage.background(
            () -> playedThrough(copy, notation),
            done -> {
              running = null;
              ready.add(done);
              then.accept(done);
            });
  }

  void cancel() {
    if (running != null) {
      running.cancel(true);
      running = null;
    }
  }

  private static Script playedThrough(Script script, Notation notation) {
    for (int row = 0; row < script.size() && !Thread.currentThread().isInterrupted(); row++) {
      try {
        ponder(script.stop(row), notation);
        script.branches(row).forEach(branch -> ponder(branch, notation));
      } catch (Refusal | RuleFault _) {
        // The row says why when it is shown.
      }
    }
    return script;
  }

  /// A game keeps the answers that spelling its move takes.
  private static void ponder(Stop stop, Notation notation) {
    stop.game().ponder();
    stop.label(notation);
  }
}
