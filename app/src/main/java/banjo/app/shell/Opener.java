package banjo.app.shell;

import banjo.api.variant.Session;
import banjo.api.widget.Widgets;
import banjo.app.plugins.Plugins;
import banjo.app.plugins.VariantCard;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;

/// Takes files and text, however they arrive, to the variant that reads them.
final class Opener extends TransferHandler {
  private final Shell shell;
  private final Plugins plugins;
  private final Preferences preferences;
  private boolean used;

  Opener(Shell shell, Plugins plugins, Preferences preferences) {
    this.shell = shell;
    this.plugins = plugins;
    this.preferences = preferences;
  }

  /// Whether any file has been opened yet.
  boolean used() {
    return used;
  }

  void choose() {
    open(shell.choosers().open());
  }

  Action reopening(Path file) {
    String name = Objects.requireNonNullElse(file.getFileName(), file).toString();
    return Widgets.action("recent-" + name, name, null, () -> open(List.of(file)));
  }

  /// Installs the plugins among the files, or else opens those that go with the first.
  void open(List<Path> files) {
    List<Path> installable = files.stream().filter(Plugins::isPlugin).toList();
    List<Path> taken = installable;
    used |= !files.isEmpty();
    if (!installable.isEmpty()) {
      shell.showPlugins().install(installable);
    } else if (!files.isEmpty()) {
      Optional<VariantCard> reader = reader(files.getFirst());
      List<Path> readable = files.stream().filter(file -> reader(file).equals(reader)).toList();
      reader.ifPresentOrElse(
          card -> shell.enter(card, session -> session.open(readable)),
          () -> shell.dialogs().error(preferences.text("noReader", files.getFirst())));
      taken = readable;
    }
    if (taken.size() < files.size()) {
      shell.notices().warn(Preferences.TEXTS.get("someLeft", taken.size(), files.size()));
    }
  }

  void paste() {
    Thread.startVirtualThread(() -> {
      // The clipboard's owner may be slow to answer.
      Runnable task = reading(Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null));
      SwingUtilities.invokeLater(task);
    });
  }

  @Override
  public boolean canImport(TransferSupport drop) {
    if (drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
      // A move would tell the source to delete what was dragged.
      drop.setDropAction(COPY);
    }
    return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
        || drop.isDataFlavorSupported(DataFlavor.stringFlavor);
  }

  @Override
  public boolean importData(TransferSupport drop) {
    shell.frame().toFront();
    // Later, since the drag's source waits for the drop to end and opening may ask a question.
    SwingUtilities.invokeLater(reading(drop.getTransferable()));
    return true;
  }

  private Runnable reading(Transferable content) {
    Runnable nothing = () -> shell.notices().pass(Preferences.TEXTS.get("nothingToPaste"));
    try {
      if (content != null
          && content.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
          && content.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
          && !files.isEmpty()) {
        return () -> open(files.stream().map(file -> ((File) file).toPath()).toList());
      }
      return content != null
              && content.getTransferData(DataFlavor.stringFlavor) instanceof String text
              && !text.isBlank()
          ? () -> paste(text)
          : nothing;
    } catch (UnsupportedFlavorException | IOException _) {
      return nothing;
    }
  }

  private void paste(String text) {
    Consumer<Session> pasting = session -> session.paste(text);
    fallback()
        .ifPresentOrElse(
            card -> shell.enter(card, pasting),
            () -> shell.dialogs().error(preferences.text("noTextReader")));
  }

  private Optional<VariantCard> reader(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return plugins.variants().stream()
        .filter(card ->
            card.extensions().stream().anyMatch(extension -> name.endsWith("." + extension)))
        .findFirst()
        .or(this::fallback);
  }

  /// The variant that takes whatever no other claims; the one in view comes first.
  private Optional<VariantCard> fallback() {
    return shell
        .visit()
        .map(Visit::card)
        .filter(VariantCard::fallback)
        .or(() -> plugins.variants().stream().filter(VariantCard::fallback).findFirst());
  }
}
