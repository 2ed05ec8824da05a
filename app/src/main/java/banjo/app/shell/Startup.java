package banjo.app.shell;

import banjo.api.text.Refusal;
import banjo.api.variant.Variant;
import banjo.app.board.Fonts;
import banjo.app.board.Palette;
import banjo.app.board.Renderer;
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
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/// Takes the program from `main` to its first screen.
public final class Startup {
  private static final int POLL_MILLIS = 20;
  private static final long PATIENCE_NANOS = 30_000_000_000L;

  private Startup() {}

  /// Opens the window and the files, and ends the program when the window closes. Without a display
  /// it throws before it returns.
  public static void launch(Environment environment, List<Path> files) {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "Banjo");
    System.setProperty("apple.awt.application.appearance", "system");
    var _ = CompletableFuture.supplyAsync(Fonts::family);
    GraphicsDevice screen =
        GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
    SwingUtilities.invokeLater(() -> {
      Shell shell = Shell.show(environment, Display::all, () -> System.exit(0));
      if (SystemInfo.isMacOS) {
        connectToMac(shell);
      }
      shell.open(files);
    });
    // This thread goes on while the event thread sets up the theme.
    environment.plugins().variants();
    warmUp(screen.getDefaultConfiguration().createCompatibleVolatileImage(16, 16).createGraphics());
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

  /// Builds and paints the home screen and each variant's first screen with no display, so that the
  /// JVM's cache learns what they need.
  public static void rehearse(Environment environment) throws Refusal {
    Shell shell =
        CompletableFuture.supplyAsync(
                () -> new Shell(environment, List::of, () -> {}), SwingUtilities::invokeLater)
            .join();
    onEventThread(() -> {
      new JRootPane().setTransferHandler(shell.opener());
      WindowPlace.onScreen(new Rectangle(), List.of(new Rectangle(), new Rectangle()));
      shell.attend();
      paint(shell.content());
    });
    for (VariantCard card : environment.plugins().variants()) {
      Variant variant = environment.plugins().variant(card);
      new Renderer()
          .picture(variant.thumbnail(environment.host(card.plugin())), Palette.DARK, 400, 400);
      onEventThread(() -> shell.enter(card, variant, _ -> paint(shell.content())));
    }
  }

  private static void onEventThread(Runnable task) {
    CompletableFuture.runAsync(task, SwingUtilities::invokeLater).join();
  }

  private static void paint(Content content) {
    content.setSize(1024, 768);
    content.addNotify();
    content.validate();
    content.paint(new BufferedImage(1024, 768, BufferedImage.TYPE_INT_RGB).createGraphics());
    content.removeNotify();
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
