package banjo.app.it;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.variant.Session;
import banjo.app.board.BoardPanel;
import banjo.app.host.Environment;
import banjo.app.host.Folders;
import banjo.app.present.Display;
import banjo.app.shell.Shell;
import banjo.app.shell.Startup;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;

/// The real window with the real plugin jars, in a user folder of its own, and a user's hands.
/// Whatever names a component waits for it to be in view. Closing fails the test if a warning
/// appeared that the test never read.
public final class App implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("banjo.patience", 30));
  private static final Map<Integer, Integer> MODIFIER_KEYS =
      Map.of(
          InputEvent.CTRL_DOWN_MASK,
          KeyEvent.VK_CONTROL,
          InputEvent.SHIFT_DOWN_MASK,
          KeyEvent.VK_SHIFT,
          InputEvent.ALT_DOWN_MASK,
          KeyEvent.VK_ALT);

  private final Environment environment;
  private final Robot robot = BasicRobot.robotWithCurrentAwtHierarchy();
  private final Shell shell;
  private volatile List<Display> displays =
      List.of(new Display(new Rectangle(0, 0, 1024, 768), null));
  private boolean warningsRead;

  private App(Path home, Map<String, String> settings) {
    environment = new Environment(new Folders(Path.of(System.getProperty("banjo.install")), home));
    Map.of("language", "en", "window", "100 100 1024 740")
        .forEach((key, value) ->
            environment.settings().put(key, environment.settings().get(key).orElse(value)));
    settings.forEach(environment.settings()::put);
    robot.settings().delayBetweenEvents(5);
    robot.settings().eventPostingDelay(10);
    robot.settings().simpleWaitForIdle(true);
    shell = Startup.show(environment, () -> displays, () -> {}, List.of());
    await("the window has the focus", () -> shell.frame().isFocused());
  }

  /// Starts in English at 1024 by 740, unless the folder's settings say otherwise.
  public static App start(Path home) {
    return start(home, Map.of());
  }

  /// Starts with settings such as `language`, `theme`, `zoom`, `motion` and `window`.
  public static App start(Path home, Map<String, String> settings) {
    return new App(home, settings);
  }

  public Environment environment() {
    return environment;
  }

  public Robot robot() {
    return robot;
  }

  public FrameFixture window() {
    return new FrameFixture(robot, shell.frame());
  }

  /// The running session; call its methods inside [#get] or [#await].
  public Session session() {
    return waitFor("a session", shell::session);
  }

  /// Sets the screens that the projector finds. At first there is one, of 1024 by 768.
  public void attach(Rectangle... screens) {
    displays = Arrays.stream(screens).map(bounds -> new Display(bounds, null)).toList();
  }

  /// Works something out on the event thread.
  public <T> T get(Callable<T> query) {
    return GuiActionRunner.execute(query);
  }

  /// Waits until a condition, which is tested on the event thread, holds.
  public void await(String what, Callable<Boolean> condition) {
    Instant end = Instant.now().plus(PATIENCE);
    while (!get(condition)) {
      assertThat(Instant.now())
          .withFailMessage(() -> "Waited in vain for " + what + ". In view: " + texts())
          .isBefore(end);
      LockSupport.parkNanos(10_000_000);
    }
  }

  /// Waits until no event is left, and so no part of a new screen.
  public void settle() {
    robot.waitForIdle();
    await("calm", () -> Toolkit.getDefaultToolkit().getSystemEventQueue().peekEvent() == null);
  }

  /// Waits until a label, button, paragraph, caption or word on the board contains the text.
  public void awaitText(String text) {
    await("the text " + text, () -> texts().stream().anyMatch(seen -> seen.contains(text)));
  }

  /// Waits until nothing moves on the board.
  public void awaitRest() {
    Session session = session();
    BoardPanel board = board();
    await("the board to rest", () -> !board.moving() && board.scene().equals(session.scene()));
  }

  /// The component in view with this name.
  public <C extends Component> C find(Class<C> type, String name) {
    return waitFor(name, () -> named(name).filter(type::isInstance).map(type::cast).findFirst());
  }

  /// The same, once it has its place on the screen.
  public <C extends Component> C laidOut(Class<C> type, String name) {
    C found = find(type, name);
    settle();
    return found;
  }

  /// The components of one kind that are in view now.
  public <C extends Component> List<C> all(Class<C> type) {
    return get(() -> Eyes.showing().filter(type::isInstance).map(type::cast).toList());
  }

  /// Whether a component with this name is in view now.
  public boolean shows(String name) {
    return get(() -> named(name).findAny().isPresent());
  }

  /// Every text in view, on components and on the board.
  public List<String> texts() {
    return get(() -> Eyes.showing().flatMap(App::textsOf).filter(text -> !text.isBlank()).toList());
  }

  /// The texts that are cut off. One line that has a tooltip may be shortened.
  public List<String> cutOff() {
    settle();
    return get(Eyes::cutOff);
  }

  /// The controls that have no accessible name, or that the keyboard cannot reach.
  public List<String> inaccessible() {
    await("the menus", () -> all(JMenu.class).stream().allMatch(menu -> menu.getItemCount() > 0));
    return get(() -> Stream.concat(Eyes.unnamed().stream(), Eyes.outOfReach().stream()).toList());
  }

  /// The banners in view, such as those that name a faulty plugin.
  public List<String> warnings() {
    warningsRead = true;
    return get(() -> named("warning").map(Eyes::text).toList());
  }

  /// Clicks a variant's card on the home screen.
  public void enter(String variant) {
    click("card-" + variant);
    session();
  }

  /// Opens files, as dropping them or naming them on the command line does.
  public void open(Path... files) {
    SwingUtilities.invokeLater(() -> shell.open(List.of(files)));
  }

  /// Clicks the named component. A dialog's buttons are `answer-0`, `answer-1`, `cancel` and `ok`.
  public void click(String name) {
    settle();
    JComponent target =
        waitFor(
            name,
            () ->
                named(name)
                    .filter(c -> c.isEnabled() && c.getWidth() > 0)
                    .map(JComponent.class::cast)
                    .findFirst());
    GuiActionRunner.execute(() -> target.scrollRectToVisible(new Rectangle(target.getSize())));
    settle();
    Clicks.deliver(() -> robot.click(target));
    settle();
  }

  /// Chooses the menu item of the action with this id.
  public void menu(String id) {
    settle();
    var named = new NameMatcher("menu-" + id, JMenuItem.class, false);
    await("the menu item " + id, () -> !robot.finder().findAll(shell.frame(), named).isEmpty());
    SwingUtilities.invokeLater(
        () -> ((JMenuItem) robot.finder().find(shell.frame(), named)).doClick(0));
    settle();
  }

  /// Answers the file chooser.
  public void chooseFile(Path file) {
    JFileChooser chooser =
        waitFor(
            "a file chooser",
            () ->
                Eyes.showing()
                    .filter(JFileChooser.class::isInstance)
                    .map(JFileChooser.class::cast)
                    .findFirst());
    GuiActionRunner.execute(() -> {
      chooser.setSelectedFiles(new File[] {file.toFile()});
      chooser.approveSelection();
    });
  }

  /// Presses and releases a key, with masks such as `InputEvent.CTRL_DOWN_MASK`.
  public void key(int code, int... modifiers) {
    await("the focus", () -> Eyes.showing().anyMatch(Component::isFocusOwner));
    // AssertJ Swing knows only the deprecated masks.
    List<Integer> held = Arrays.stream(modifiers).mapToObj(MODIFIER_KEYS::get).toList();
    held.forEach(robot::pressKey);
    robot.pressAndReleaseKey(code);
    held.forEach(robot::releaseKey);
  }

  /// The board in the newest window: the projector's, if there is one.
  public BoardPanel board() {
    return find(BoardPanel.class, "board");
  }

  public Scene scene() {
    settle();
    return get(board()::scene);
  }

  /// The shapes of one kind on the board.
  public <S extends Shape> List<S> shapes(Class<S> kind) {
    return get(() -> all(board().scene()).filter(kind::isInstance).map(kind::cast).toList());
  }

  public void click(Point at) {
    press(at);
    release();
  }

  public void drag(Point from, Point to) {
    drag(from, to, MouseButton.LEFT_BUTTON);
  }

  public void drag(Point from, Point to, MouseButton button) {
    moveTo(from);
    robot.pressMouse(button);
    moveTo(from.towards(to, 0.5));
    moveTo(to);
    Clicks.deliver(() -> robot.releaseMouse(button));
    settle();
  }

  public void press(Point at) {
    moveTo(at);
    robot.pressMouse(MouseButton.LEFT_BUTTON);
    settle();
  }

  /// Moves the pointer to a place on the board, or beyond it.
  public void moveTo(Point at) {
    settle();
    BoardPanel board = board();
    Point2D pixel = get(() -> board.toPanel(at));
    robot.moveMouse(board, (int) Math.round(pixel.getX()), (int) Math.round(pixel.getY()));
  }

  public void release() {
    Clicks.deliver(() -> robot.releaseMouse(MouseButton.LEFT_BUTTON));
    settle();
  }

  @Override
  public void close() {
    try {
      if (!warningsRead) {
        assertThat(warnings()).as("warnings").isEmpty();
      }
    } finally {
      GuiActionRunner.execute(shell::close);
      GuiActionRunner.execute(() -> Arrays.stream(Window.getWindows()).forEach(Window::dispose));
      robot.cleanUpWithoutDisposingWindows();
      environment.close();
    }
  }

  private <T> T waitFor(String what, Supplier<Optional<T>> search) {
    var found = new AtomicReference<T>();
    await(what, () -> search.get().map(one -> found.compareAndSet(null, one)).isPresent());
    return found.get();
  }

  private static Stream<Component> named(String name) {
    return Eyes.showing().filter(component -> name.equals(component.getName()));
  }

  private static Stream<String> textsOf(Component component) {
    if (!(component instanceof BoardPanel board)) {
      return Stream.of(Eyes.text(component));
    }
    return all(board.scene())
        .map(shape ->
            switch (shape) {
              case Shape.Label label -> label.text();
              case Shape.Paragraph paragraph -> paragraph.text();
              default -> "";
            });
  }

  private static Stream<Shape> all(Scene scene) {
    return Stream.concat(scene.backdrop().stream(), scene.shapes().stream());
  }
}
