package banjo.tsume.view.tour;

import banjo.api.variant.Stage;
import banjo.tsume.engine.RuleFault;
import banjo.tsume.game.Rulebook;
import java.util.Optional;

/// Passes on what a rule threw, without stopping what the viewer is doing.
public final class Blame {
  private Blame() {}

  /// Names the plugin of the rule that threw. Any other fault is thrown again in a task of its own,
  /// where the shell finds the culprit in its stack trace.
  public static void report(Throwable fault, Stage stage, Rulebook rulebook) {
    Optional<Rulebook.Entry> culprit =
        fault instanceof RuleFault thrown ? rulebook.entry(thrown.rule()) : Optional.empty();
    if (culprit.isPresent()) {
      stage.blame(culprit.get().plugin(), fault);
      return;
    }

    var _ =
        stage.after(
            0,
            () -> {
              throw new IllegalStateException(fault);
            });
  }
}
