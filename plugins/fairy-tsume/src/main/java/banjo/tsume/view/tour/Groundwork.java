package banjo.tsume.view.tour;

import banjo.api.text.Refusal;
import banjo.api.variant.Stage;
import banjo.tsume.engine.RuleFault;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.play.Switches;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/// Plays a script through in the background, where its hidden pieces would hold up the window.
public final class Groundwork {
  /// The seconds that a new page gets to itself, before the work competes for the processor.
  private static final double HEAD_START = 0.25;

  private final Errand errand;
  private final Rulebook rulebook;
  private final Set<Script> ready = new HashSet<>();
  private double delay = HEAD_START;

  Groundwork(Stage stage, Rulebook rulebook) {
    errand = new Errand(stage);
    this.rulebook = rulebook;
  }

  /// Works out a script's first rows and drops them, so that the event thread finds the rules
  /// compiled and the code loaded. It is for any thread that has the script to itself.
  public static void rehearse(Script script, Rulebook rulebook, Notation notation, Look look) {
    if (Game.isCostly(script.problem(), rulebook)) {
      new BoardPicture(script.problem().diagram(), rulebook, look).scene();
    } else {
      playThrough(script, Math.min(2, script.size()), notation, look);
    }
  }

  /// Whether each of a script's rows is reached at once.
  boolean isReady(Script script) {
    if (!ready.contains(script) && !Game.isCostly(script.problem(), rulebook)) {
      ready.add(script);
    }
    return ready.contains(script);
  }

  boolean isRunning() {
    return errand.isRunning();
  }

  /// Hands over a copy of the script that is ready, since a script is for one thread at a time.
  void start(Script script, Switches switches, Consumer<Script> then) {
    Notation notation = switches.notation();
    Look look = switches.look();
    Script copy = script.under(rulebook);
    Callable<Runnable> work =
        () -> {
          playThrough(copy, copy.size(), notation, look);
          return () -> {
            ready.add(copy);
            then.accept(copy);
          };
        };
    errand.after(delay, () -> errand.start(work));
    delay = 0;
  }

  void cancel() {
    errand.cancel();
  }

  private static void playThrough(Script script, int rows, Notation notation, Look look) {
    for (int row = 0; row < rows && !Thread.currentThread().isInterrupted(); row++) {
      try {
        ponder(script.stop(row), notation);
        script.stop(row).picture(look);
        script.branches(row).forEach(branch -> ponder(branch, notation));
      } catch (Refusal | RuleFault _) {
        // The row says why when it is shown.
      }
    }
  }

  /// A game keeps the answers that spelling its move takes.
  private static void ponder(Stop stop, Notation notation) {
    stop.game().ponder();
    stop.label(notation);
  }
}
