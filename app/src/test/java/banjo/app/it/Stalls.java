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

  @Override
  protected void dispatchEvent(AWTEvent event) {
    // A dialog dispatches events from within an event, so each one begins a new stretch.
    since = System.nanoTime();
    super.dispatchEvent(event);
    long now = System.nanoTime();
    longest.accumulateAndGet(now - since, Math::max);
    since = now;
  }

  @Override
  public void close() {
    pop();
  }
}
