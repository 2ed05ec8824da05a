package banjo.app.it;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.MouseEvent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/// A robot's click goes by way of the display, and may arrive after the test's next step.
final class Clicks {
  private Clicks() {}

  /// Makes a click, and waits until the event thread has come to its release.
  static void deliver(Runnable click) {
    var released = new CompletableFuture<Boolean>();
    AWTEventListener listener =
        event -> {
          if (event.getID() == MouseEvent.MOUSE_RELEASED) {
            released.complete(true);
          }
        };
    Toolkit.getDefaultToolkit().addAWTEventListener(listener, AWTEvent.MOUSE_EVENT_MASK);
    try {
      click.run();
      released.completeOnTimeout(false, 5, TimeUnit.SECONDS).join();
    } finally {
      Toolkit.getDefaultToolkit().removeAWTEventListener(listener);
    }
  }
}
