package banjo.tsume.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/// The threads of one search. A long problem shares out tens of thousands of rounds, each shorter
/// than it takes a pool to wake a thread, so these threads spin a little before they sleep.
public final class Crew implements AutoCloseable {
  /// A search that is over sooner never starts a thread.
  private static final long SOLO_NANOS = 3_000_000;

  private static final long SPIN_NANOS = 200_000;

  private final int size;
  private final long start = System.nanoTime();
  private final List<Thread> threads = new ArrayList<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile Round round = new Round(0, (_, _) -> {});
  private volatile boolean closed;

  /// One of many tasks. No two run at once for the same member.
  @FunctionalInterface
  public interface Task {
    void run(int member, int index);
  }

  private record Round(int tasks, Task task, AtomicInteger taken, AtomicInteger done) {
    Round(int tasks, Task task) {
      this(tasks, task, new AtomicInteger(), new AtomicInteger());
    }
  }

  public Crew(int size) {
    this.size = size;
  }

  public int size() {
    return size;
  }

  /// Runs the tasks, with the caller as member 0, and throws what any of them threw.
  public void run(int tasks, Task task) {
    var current = new Round(tasks, task);
    round = current;
    threads.forEach(LockSupport::unpark);
    while (work(current, 0)) {
      if (threads.size() + 1 < size && System.nanoTime() - start > SOLO_NANOS) {
        hire();
      }
    }
    for (long since = System.nanoTime(); current.done().get() < tasks; ) {
      if (System.nanoTime() - since < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.parkNanos(SPIN_NANOS);
      }
    }
    switch (failure.get()) {
      case RuntimeException e -> throw e;
      case Error e -> throw e;
      case null, default -> {}
    }
  }

  private void hire() {
    while (threads.size() + 1 < size) {
      int member = threads.size() + 1;
      threads.add(Thread.ofPlatform().daemon().name("solver-" + member).start(() -> serve(member)));
    }
  }

  private void serve(int member) {
    for (long since = System.nanoTime(); !closed; ) {
      if (work(round, member)) {
        since = System.nanoTime();
      } else if (System.nanoTime() - since < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.park();
      }
    }
  }

  /// Runs one task, if any is left.
  private boolean work(Round current, int member) {
    int index = current.taken().get();
    if (index >= current.tasks()
        || (index = current.taken().getAndIncrement()) >= current.tasks()) {
      return false;
    }
    try {
      if (failure.get() == null) {
        current.task().run(member, index);
      }
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
    }
    current.done().incrementAndGet();
    return true;
  }

  @Override
  public void close() {
    closed = true;
    threads.forEach(LockSupport::unpark);
  }
}
