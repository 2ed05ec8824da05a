package banjo.app.shell;

import javax.swing.Timer;

/// Ends the program as soon as the home screen is whole, for timing the start and for training the
/// JVM's cache. It prints "painted" when the screen first appears.
final class FirstPaint {
  private static final int POLL_MILLIS = 20;
  private static final long PATIENCE_NANOS = 30_000_000_000L;

  private FirstPaint() {}

  static void watchIfAsked(HomePage home, Runnable exit) {
    if (!Boolean.getBoolean("banjo.exitAfterFirstPaint")) {
      return;
    }
    long start = System.nanoTime();
    home.addPropertyChangeListener("painted", _ -> System.out.println("painted"));
    new Timer(
            POLL_MILLIS,
            _ -> {
              if ((home.painted() && home.complete()) || System.nanoTime() - start > PATIENCE_NANOS) {
                exit.run();
              }
            })
        .start();
  }
}
