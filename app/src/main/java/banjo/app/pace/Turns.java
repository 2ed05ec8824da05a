package banjo.app.pace;

import java.awt.EventQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.swing.SwingUtilities;

/// Long work for the event thread, done in order and in parts. When an event has had its time, the
/// parts that are left wait behind whatever else has arrived. Use it on the event thread.
public final class Turns {
  private static final long MILLIS_PER_EVENT = 10;

  private final Deque<Runnable> due = new ArrayDeque<>();
  private final List<Runnable> afterwards = new ArrayList<>();
  private boolean working;

  /// Runs a part now, if no other waits and the present event has time left, or else later.
  public void add(Runnable part) {
    if (!working && due.isEmpty() && eventAge() < MILLIS_PER_EVENT) {
      part.run();
    } else {
      if (!working && due.isEmpty()) {
        SwingUtilities.invokeLater(this::work);
      }
      due.add(part);
    }
  }

  /// Runs a task once no part is left, not even one that a part has added.
  public void whenDone(Runnable task) {
    if (working || !due.isEmpty()) {
      afterwards.add(task);
    } else {
      task.run();
    }
  }

  private void work() {
    working = true;
    try {
      long end = System.nanoTime() + MILLIS_PER_EVENT * 1_000_000;
      while (!due.isEmpty() && System.nanoTime() < end) {
        due.remove().run();
      }
    } finally {
      working = false;
      if (due.isEmpty()) {
        List<Runnable> tasks = List.copyOf(afterwards);
        afterwards.clear();
        tasks.forEach(Runnable::run);
      } else {
        SwingUtilities.invokeLater(this::work);
      }
    }
  }

  /// The milliseconds since the present event was posted.
  public static long eventAge() {
    return System.currentTimeMillis() - EventQueue.getMostRecentEventTime();
  }
}
