package banjo.app.it;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.util.concurrent.atomic.AtomicLong;

/// Measures how long the event thread works without taking an event.
public final class Stalls extends EventQueue implements AutoCloseable {
  private final AtomicLong longest = new AtomicLong();
  private long since;

  private Stalls() {}

  /// Starts measuring.
  public static Stalls watch() {
    var stalls = new Stalls();
    Toolkit.getDefaultToolkit().getSystemEventQueue().push(stalls);
    return stalls;
  }

  /// The longest stall since the last call, in milliseconds.
  public long takeLongest() {
    return longest.getAndSet(0) / 1_000_000;
  }

  /// A dialog takes events from within an event, so a stretch lasts from one taking to the next.
  @Override
  public AWTEvent getNextEvent() throws InterruptedException {
    if (since != 0) {
      longest.accumulateAndGet(System.nanoTime() - since, Math::max);
    }
    AWTEvent event = super.getNextEvent();
    since = System.nanoTime();
    return event;
  }

  @Override
  public void close() {
    pop();
  }
}
