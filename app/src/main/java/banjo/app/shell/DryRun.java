package banjo.app.shell;

import static banjo.app.shell.Startup.onEventThread;

import banjo.api.text.Refusal;
import banjo.api.variant.Variant;
import banjo.app.board.Palette;
import banjo.app.board.Renderer;
import banjo.app.help.HelpWindow;
import banjo.app.host.Environment;
import banjo.app.plugins.VariantCard;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JFileChooser;
import javax.swing.JRootPane;

/// Builds and paints the shell's screens and each variant's first one with no display, so that the
/// JVM's cache learns what they need.
public final class DryRun {
  private DryRun() {}

  /// Goes through the screens.
  public static void of(Environment environment) throws Refusal {
    Shell shell = Startup.atHome(environment, List::of, () -> {});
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
      visit(shell, () -> shell.enter(card, variant, _ -> {}));
    }
    visit(shell, shell::showSettings);
    visit(shell, shell::showPlugins);
    onEventThread(JFileChooser::new);
    onEventThread(() -> HelpWindow.rehearse(environment.folders().help()));
  }

  private static void visit(Shell shell, Runnable change) {
    onEventThread(change);
    Startup.finish(shell, () -> {});
    onEventThread(() -> paint(shell.content()));
  }

  private static void paint(Content content) {
    content.setSize(1024, 768);
    content.addNotify();
    content.validate();
    content.paint(new BufferedImage(1024, 768, BufferedImage.TYPE_INT_RGB).createGraphics());
    content.removeNotify();
  }
}
