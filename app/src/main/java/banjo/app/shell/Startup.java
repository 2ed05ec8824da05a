package banjo.app.shell;

import banjo.app.board.Fonts;
import banjo.app.host.Environment;
import banjo.app.plugins.VariantCard;
import banjo.app.present.Display;
import com.formdev.flatlaf.extras.FlatDesktop;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.RenderingHints;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/// Takes the program from `main` to its first screen.
public final class Startup {
  private static final int POLL_MILLIS = 20;
  private static final long PATIENCE_NANOS = 30_000_000_000L;

  private Startup() {}

  /// Opens the window and the files, and ends the program when the window closes. Without a display
  /// it throws.
  public static void launch(Environment environment, List<Path> files) {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "Banjo");
    System.setProperty("apple.awt.application.appearance", "system");
    var _ = CompletableFuture.supplyAsync(Fonts::family);
    GraphicsDevice screen =
        GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
    // This goes on while the theme is set up.
    Thread.ofPlatform()
        .daemon()
        .start(() -> {
          environment.plugins().variants();
          warmUp(
              screen
                  .getDefaultConfiguration()
                  .createCompatibleVolatileImage(16, 16)
                  .createGraphics());
        });
    Shell shell = show(environment, Display::all, () -> System.exit(0), files);
    if (SystemInfo.isMacOS) {
      onEventThread(() -> connectToMac(shell));
    }
  }

  /// Opens the window on some files, or else on a variant that has unsaved work, or else at home.
  /// Call it off the event thread, which gets the work in short parts.
  ///
  /// @param displays gives the screens that are attached
  /// @param onClose runs when the window has closed
  public static Shell show(
      Environment environment,
      Supplier<List<Display>> displays,
      Runnable onClose,
      List<Path> files) {
    Shell shell = atHome(environment, displays, onClose);
    MainWindow window = fromEventThread(shell::house);
    onEventThread(window::addNotify);
    onEventThread(() -> window.setVisible(true));
    onEventThread(() -> {
      shell.attend();
      shell.open(files);
    });
    return shell;
  }

  /// A shell on its home screen, with no window yet.
  static Shell atHome(Environment environment, Supplier<List<Display>> displays, Runnable onClose) {
    // Any thread may set the look while there is no component.
    new Preferences(environment, () -> {}).installLook();
    Shell shell = fromEventThread(() -> new Shell(environment, displays, onClose));
    finish(shell, shell::refresh);
    return shell;
  }

  /// Uses once what is slow the first time, and is needed for the first screen.
  private static void warmUp(Graphics2D scrap) {
    new MigLayout("insets 0");
    scrap.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    scrap.fillRoundRect(0, 0, 16, 16, 8, 8);
    scrap.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    scrap.setFont(new Font(Fonts.family(), Font.PLAIN, 14));
    scrap.drawString("B", 0, 14);
    scrap.dispose();
  }

  /// Runs a task on the event thread, and waits for it and for all that has a turn.
  static void finish(Shell shell, Runnable task) {
    var done = new CompletableFuture<Boolean>();
    onEventThread(() -> {
      task.run();
      shell.turns().whenDone(() -> done.complete(true));
    });
    done.join();
  }

  static void onEventThread(Runnable task) {
    CompletableFuture.runAsync(task, SwingUtilities::invokeLater).join();
  }

  private static <T> T fromEventThread(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, SwingUtilities::invokeLater).join();
  }

  /// The first variant of a plugin that has kept unsaved work.
  static Optional<VariantCard> withUnsavedWork(Environment environment) {
    return environment.plugins().variants().stream()
        .filter(card -> {
          File folder = environment.host(card.plugin()).folder().resolve("unsaved").toFile();
          String[] drafts = folder.list((_, name) -> name.endsWith(".draft"));
          return drafts != null && drafts.length > 0;
        })
        .findFirst();
  }

  /// For timing the start: with `-Dbanjo.exitAfterFirstPaint=true`, prints "painted" when the home
  /// screen appears, and exits once it has its thumbnails.
  static void exitWhenCompleteIfAsked(HomePage home, Runnable exit) {
    if (!Boolean.getBoolean("banjo.exitAfterFirstPaint")) {
      return;
    }
    home.addPropertyChangeListener(
        "painted",
        _ -> {
          System.out.println("painted");
          exitWhenComplete(home, exit);
        });
  }

  private static void exitWhenComplete(HomePage home, Runnable exit) {
    long start = System.nanoTime();
    new Timer(
            POLL_MILLIS,
            _ -> {
              if (home.complete() || System.nanoTime() - start > PATIENCE_NANOS) {
                exit.run();
              }
            })
        .start();
  }

  /// On a Mac, files and the application's menu arrive as events.
  private static void connectToMac(Shell shell) {
    Desktop.getDesktop()
        .setOpenFileHandler(
            event -> shell.open(event.getFiles().stream().map(File::toPath).toList()));
    FlatDesktop.setPreferencesHandler(shell::showSettings);
    FlatDesktop.setQuitHandler(response -> {
      if (!shell.quit()) {
        response.cancelQuit();
      }
    });
  }
}
