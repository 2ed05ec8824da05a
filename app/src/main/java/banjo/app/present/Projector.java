package banjo.app.present;

import banjo.api.variant.Input;
import banjo.api.variant.Steps;
import banjo.app.board.BoardPanel;
import java.awt.KeyEventDispatcher;
import java.awt.KeyEventPostProcessor;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/// A presentation, from F5 to Escape. With two screens, the room gets the one that the main window
/// is not on.
public final class Projector {
  private static final int SCREEN_CHECK_MILLIS = 700;

  private final Show show;
  private final Supplier<List<Display>> displays;
  private final Window main;
  private final Pointer pointer = new Pointer();
  private final Timer screenCheck = new Timer(SCREEN_CHECK_MILLIS, _ -> checkScreens());
  private final Runnable watcher = this::update;
  private final KeyEventDispatcher ownKeys = this::ownKey;
  private final KeyEventPostProcessor sessionKeys = this::sessionKey;
  private List<Rectangle> known = List.of();
  private boolean swapped;
  private int shownStep = -1;
  private Windows windows;

  /// The room's window comes first, and the teacher's last; they may be one.
  private record Windows(List<JFrame> frames, Room room, @Nullable Desk desk, ControlBar bar) {}

  /// Opens the windows, which [#rebuild] then fills.
  public Projector(Show show, Supplier<List<Display>> displays, Window main) {
    this.show = show;
    this.displays = displays;
    this.main = main;
    windows = open();
    show.board().watch(watcher);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(ownKeys);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventPostProcessor(sessionKeys);
    screenCheck.start();
  }

  /// The window over which questions and notices belong.
  public Window teachersWindow() {
    return windows.frames.getLast();
  }

  /// Takes up the session's new screen.
  public void rebuild() {
    windows.room.arrange(show.session().steps().isPresent());
    update();
    windows.frames.forEach(JFrame::repaint);
  }

  /// Ends the presentation.
  public void close() {
    screenCheck.stop();
    show.board().unwatch(watcher);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(ownKeys);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventPostProcessor(sessionKeys);
    windows.frames.forEach(Projector::discard);
    show.ended();
  }

  private Windows open() {
    var screens = new ArrayList<>(displays.get());
    known = bounds(screens);
    Rectangle place = main.getBounds();
    screens.sort(
        Comparator.comparing(
            screen -> !screen.bounds().contains(place.getCenterX(), place.getCenterY())));
    // Mirrored screens share their bounds, and count as one.
    Display teacher = screens.getFirst();
    Optional<Display> other =
        screens.stream()
            .filter(screen -> !screen.bounds().intersects(teacher.bounds()))
            .findFirst();
    pointer.detachAll();
    var room = new Room(show, board());
    room.arrange(show.session().steps().isPresent());
    if (other.isEmpty()) {
      var bar = new ControlBar(List.of(Control.KEYS, Control.LEAVE), show.locale(), this::obey);
      room.add(bar);
      JFrame only = roomOn(teacher, room);
      room.focus();
      return new Windows(List.of(only), room, null, bar);
    }
    var controls =
        List.of(Control.RETURN, Control.BLANK, Control.SWAP, Control.KEYS, Control.LEAVE);
    var bar = new ControlBar(controls, show.locale(), this::obey);
    var desk = new Desk(show, board(), bar);
    JFrame forRoom = roomOn(swapped ? teacher : other.get(), room);
    JFrame forTeacher = closable((swapped ? other.get() : teacher).cover("desk", desk));
    return new Windows(List.of(forRoom, forTeacher), room, desk, bar);
  }

  private JFrame roomOn(Display display, Room room) {
    JFrame frame = closable(display.cover("room", room));
    frame.setGlassPane(Room.blind());
    frame.getGlassPane().setVisible(false);
    return frame;
  }

  private JFrame closable(JFrame frame) {
    frame.setIconImages(main.getIconImages());
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }
        });
    return frame;
  }

  /// Empties a window too, since the toolkit may hold a closed one, and with it the session.
  private static void discard(JFrame frame) {
    frame.dispose();
    frame.setContentPane(new JPanel());
    Arrays.stream(frame.getWindowListeners()).forEach(frame::removeWindowListener);
  }

  private BoardPanel board() {
    var panel = new BoardPanel(show.board(), show::palette);
    panel.getAccessibleContext().setAccessibleName(Control.TEXTS.get("board").in(show.locale()));
    return pointer.attach(panel);
  }

  private void reopen() {
    boolean blank = isBlank();
    windows.frames.forEach(Projector::discard);
    windows = open();
    shownStep = -1;
    setBlank(blank);
    rebuild();
  }

  private void checkScreens() {
    List<Rectangle> now = bounds(displays.get());
    if (now.size() < known.size()) {
      close();
    } else if (!now.equals(known)) {
      reopen();
    }
  }

  private static List<Rectangle> bounds(List<Display> screens) {
    return screens.stream().map(Display::bounds).toList();
  }

  private void update() {
    Optional<Steps> steps = show.session().steps();
    int index = steps.map(Steps::index).orElse(-1);
    if (index == shownStep && show.board().moving()) {
      return;
    }
    shownStep = index;
    Optional<Steps.Step> step = steps.map(some -> some.step(index));
    windows.room.show(step);
    windows.bar.show(steps);
    if (windows.desk != null) {
      windows.desk.show(
          step, steps.filter(some -> index + 1 < some.count()).map(some -> some.step(index + 1)));
    }
  }

  private boolean ownKey(KeyEvent event) {
    if (!isOurs(event)) {
      return false;
    }
    Optional<Control> control =
        Control.of(event).filter(c -> !c.needsSteps() || show.session().steps().isPresent());
    boolean cancelled =
        control.equals(Optional.of(Control.LEAVE))
            && show.board().input(new Input.Key(KeyEvent.VK_ESCAPE, false));
    if (!cancelled) {
      control.ifPresent(chosen -> SwingUtilities.invokeLater(() -> obey(chosen)));
    }
    return control.isPresent();
  }

  private boolean sessionKey(KeyEvent event) {
    boolean taken = isOurs(event) && !event.isConsumed() && Shortcuts.press(show.screen(), event);
    if (taken) {
      show.board().redraw();
    }
    return taken;
  }

  private boolean isOurs(KeyEvent event) {
    // Not by the event's component, which a new screen may have removed.
    return windows.frames.stream().anyMatch(JFrame::isFocused) && !Shortcuts.isTyping(event);
  }

  private void obey(Control control) {
    if (!screenCheck.isRunning()) {
      return;
    }
    if (control.needsSteps() && isBlank() && windows.desk == null) {
      // The teacher cannot see where the step would lead.
      setBlank(false);
      return;
    }
    switch (control) {
      case NEXT -> go(index -> index + 1);
      case PREVIOUS -> go(index -> index - 1);
      case FIRST -> go(_ -> 0);
      case LAST -> go(_ -> show.session().steps().map(Steps::count).orElse(1) - 1);
      case RETURN -> go(index -> index);
      case BLANK -> setBlank(!isBlank());
      case SPOTLIGHT -> pointer.switchSpotlight();
      case POINTER -> pointer.switchLarge();
      case CONTRAST -> show.switchContrast();
      case SWAP -> swap();
      case KEYS -> show.listKeys();
      case LEAVE -> close();
    }
  }

  private void go(IntUnaryOperator move) {
    Steps steps = show.session().steps().orElse(null);
    int target = steps == null ? -1 : move.applyAsInt(steps.index());
    if (steps != null && target >= 0 && target < steps.count()) {
      steps.go(target);
      show.board().wipe();
    }
  }

  private void swap() {
    if (windows.desk != null) {
      swapped = !swapped;
      reopen();
    }
  }

  private boolean isBlank() {
    return windows.frames.getFirst().getGlassPane().isVisible();
  }

  private void setBlank(boolean blank) {
    windows.frames.getFirst().getGlassPane().setVisible(blank);
    if (windows.desk != null) {
      windows.desk.showBlanked(blank);
    }
  }
}
