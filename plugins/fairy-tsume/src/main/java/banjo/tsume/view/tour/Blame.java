package banjo.tsume.view.tour;

import banjo.api.variant.Stage;

/// Passes on what a rule threw, without stopping what the viewer is doing.
public final class Blame {
  private Blame() {}

  /// Throws the fault again in a task of its own. The shell catches it there, finds the plugin in
  /// its stack trace, and names that plugin to the user.
  public static void report(Throwable fault, Stage stage) {
    var _ =
        stage.after(
            0,
            () -> {
              throw new IllegalStateException(fault);
            });
  }
}
