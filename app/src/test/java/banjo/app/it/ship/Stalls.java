package banjo.app.it.ship;

import banjo.app.Main;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTabbedPane;

/// Starts Banjo, uses some controls, and prints after each the longest time in milliseconds for
/// which the event thread took no event. It uses the JDK alone, so the start-up cache still fits.
final class Stalls extends EventQueue {
  private static final int PAUSE_MILLIS = 1000;
  private static final int MOST_PAUSES = 60;

  private final AtomicLong longest = new AtomicLong();
  private long since;

  /// Takes the steps, by spaces, and then Banjo's arguments. A step is the name of a control or of
  /// its class, with `:` and an index for one that offers a choice; `-` only waits.
  static void main(String[] args) throws InterruptedException {
    var stalls = new Stalls();
    Toolkit.getDefaultToolkit().getSystemEventQueue().push(stalls);
    Main.main(Arrays.copyOfRange(args, 1, args.length));
    stalls.report("start");
    for (String step : args[0].split(" ", -1)) {
      String[] parts = step.split(":", -1);
      if (!step.equals("-")) {
        Component control = await(parts[0]);
        invokeLater(() -> use(control, parts.length == 1 ? 0 : Integer.parseInt(parts[1])));
      }
      stalls.report(step);
    }
    Runtime.getRuntime().halt(0);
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

  private void report(String step) throws InterruptedException {
    Thread.sleep(PAUSE_MILLIS);
    CompletableFuture.runAsync(() -> {}, EventQueue::invokeLater).join();
    IO.println(longest.getAndSet(0) / 1_000_000 + " " + step);
  }

  private static void use(Component control, int index) {
    switch (control) {
      case JTabbedPane tabs -> tabs.setSelectedIndex(index);
      case JComboBox<?> box -> box.setSelectedIndex(index);
      case JList<?> list -> list.setSelectedIndex(index);
      case JFileChooser chooser -> chooser.cancelSelection();
      default -> ((AbstractButton) control).doClick(0);
    }
  }

  private static Component await(String name) throws InterruptedException {
    for (int pause = 0; pause < MOST_PAUSES; pause++) {
      Optional<Component> found =
          CompletableFuture.supplyAsync(() -> find(name), EventQueue::invokeLater).join();
      if (found.isPresent()) {
        return found.get();
      }
      Thread.sleep(PAUSE_MILLIS);
    }
    System.err.println("There is no " + name);
    Runtime.getRuntime().halt(1);
    throw new AssertionError();
  }

  private static Optional<Component> find(String name) {
    return List.of(Window.getWindows()).reversed().stream()
        .flatMap(Stalls::within)
        .filter(part -> name.equals(part.getName()) || name.equals(part.getClass().getSimpleName()))
        .filter(part -> part.isEnabled() && (part.isShowing() || part instanceof JMenuItem))
        .findFirst();
  }

  private static Stream<Component> within(Component whole) {
    Component[] parts =
        whole instanceof JMenu menu
            ? menu.getMenuComponents()
            : ((Container) whole).getComponents();
    return Stream.concat(Stream.of(whole), Stream.of(parts).flatMap(Stalls::within));
  }
}
