package banjo.app.it.fairy;

import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.variant.Host;
import banjo.api.variant.Session;
import banjo.api.variant.Stage;
import banjo.api.variant.Variant;
import banjo.app.board.BoardPanel;
import banjo.app.board.Fonts;
import banjo.app.board.LiveBoard;
import banjo.app.board.Palette;
import banjo.app.board.Surround;
import banjo.app.board.Thumbnails;
import banjo.app.host.Environment;
import banjo.app.host.Folders;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.assertj.swing.edt.GuiActionRunnable;
import org.assertj.swing.edt.GuiActionRunner;

/// The viewer from its real jars, with its panels laid out and painted at 1080p and no display.
final class Offscreen implements AutoCloseable {
  private final Path home;
  private final Environment environment;
  private final Host host;
  private final Thumbnails thumbnails = new Thumbnails(() -> Palette.DARK);
  private final BufferedImage screen = new BufferedImage(1920, 1040, BufferedImage.TYPE_INT_RGB);
  private final Semaphore finished = new Semaphore(0);
  private final Queue<Runnable> later = new ConcurrentLinkedQueue<>();
  private final AtomicInteger running = new AtomicInteger();
  private Session session;
  private LiveBoard live;
  private Surround surround;
  private boolean stale;

  Offscreen() throws IOException, Refusal {
    home = Files.createTempDirectory("banjo");
    environment = new Environment(new Folders(Path.of(System.getProperty("banjo.install")), home));
    var card =
        environment.plugins().variants().stream()
            .filter(each -> each.id().equals("fairy"))
            .findFirst()
            .orElseThrow();
    Variant variant = environment.plugins().variant(card);
    host = environment.host(card.plugin());
    InvocationHandler answers = (_, method, arguments) -> answer(method, arguments);
    var stage =
        (Stage)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Stage.class}, answers);
    act(() -> {
      FlatLaf.setPreferredFontFamily(Fonts.family());
      FlatLaf.registerCustomDefaultsSource("banjo.app.shell");
      FlatDarkLaf.setup();
      session = variant.start(stage);
      live = new LiveBoard(session, () -> 0);
      var board = new BoardPanel(live, () -> Palette.DARK);
      surround = new Surround(board);
      var window =
          new JPanel(null) {
            @Override
            public boolean isShowing() {
              return false;
            }
          };
      window.add(surround);
      window.addNotify();
      surround.setSize(screen.getWidth(), screen.getHeight());
      stale = true;
    });
  }

  /// The stage's part. Nothing is animated, and tasks with a delay never run.
  private Object answer(Method method, Object[] arguments) throws ReflectiveOperationException {
    if (method.getDeclaringClass() == Host.class) {
      return method.invoke(host, arguments);
    }
    return switch (method.getName()) {
      case "now" -> 0.0;
      case "reducedMotion" -> true;
      case "rebuild" -> {
        stale = true;
        yield null;
      }
      case "redraw", "remember" -> null;
      case "after" -> {
        var due = new CompletableFuture<Boolean>();
        if ((double) arguments[0] == 0) {
          later.add(() -> {
            if (due.complete(true)) {
              ((Runnable) arguments[1]).run();
            }
          });
        }
        yield due;
      }
      case "inTurn" -> {
        ((Runnable) arguments[0]).run();
        yield null;
      }
      case "background" -> background((Callable<?>) arguments[0], arguments[1]);
      case "thumbnail" ->
          thumbnails.of((Scene) arguments[0], (int) arguments[1], (int) arguments[2]);
      default -> throw new IllegalStateException(method + " " + List.of(arguments));
    };
  }

  @SuppressWarnings("unchecked") // Stage.background gives both the same type.
  private <T> Future<?> background(Callable<T> work, Object then) {
    var task =
        new FutureTask<>(() -> {
          try {
            T result = work.call();
            act(() -> ((Consumer<T>) then).accept(result));
          } finally {
            running.decrementAndGet();
            finished.release();
          }
          return true;
        });
    running.incrementAndGet();
    Thread.ofPlatform().daemon().start(task);
    return task;
  }

  Path home() {
    return home;
  }

  /// Waits until the catalogue has its pictures.
  void settle() throws InterruptedException {
    while (running.get() > 0) {
      finished.acquire();
    }
  }

  Session session() {
    return session;
  }

  /// Does something on the event thread, and then paints the whole window.
  void act(GuiActionRunnable action) {
    GuiActionRunner.execute(() -> {
      action.run();
      while (stale || !later.isEmpty()) {
        if (stale) {
          stale = false;
          surround.arrange(session.screen().panels());
        } else {
          later.remove().run();
        }
      }
      live.redraw();
    });
    GuiActionRunner.execute(() -> {
      surround.validate();
      Graphics2D graphics = screen.createGraphics();
      surround.paint(graphics);
      graphics.dispose();
    });
  }

  /// Opens a record from the catalogue, and returns once it has been painted.
  void open(Path file) throws InterruptedException {

    act(() -> session.open(List.of(file)));
    while (GuiActionRunner.execute(session::steps).isEmpty()) {
      finished.acquire();
    }
    act(() -> {});
  }

  /// The components of a type whose names start so.
  <C extends Component> List<C> find(Class<C> type, String name) {
    return within(surround)
        .filter(part -> part.getName() != null && part.getName().startsWith(name))
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  void press(String button) {
    act(() -> find(JButton.class, button).getFirst().doClick(0));
  }

  private static Stream<Component> within(Component part) {
    Stream<Component> inner =
        part instanceof Container all ? Stream.of(all.getComponents()) : Stream.empty();
    return Stream.concat(Stream.of(part), inner.flatMap(Offscreen::within));
  }

  @Override
  public void close() throws IOException {
    GuiActionRunner.execute(session::close);
    environment.close();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.toList().reversed()) {
        Files.delete(file);
      }
    }
  }
}
