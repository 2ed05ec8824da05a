package banjo.app.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/// Asks for files to open, and for a file to save to.
final class Choosers {
  private final Dialogs dialogs;
  private final Preferences preferences;
  private @Nullable File folder;

  Choosers(Dialogs dialogs, Preferences preferences) {
    this.dialogs = dialogs;
    this.preferences = preferences;
  }

  List<Path> open() {
    JFileChooser chooser = chooser();
    chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
    chooser.setMultiSelectionEnabled(true);
    if (chooser.showOpenDialog(dialogs.owner().get()) != JFileChooser.APPROVE_OPTION) {
      return List.of();
    }
    folder = chooser.getCurrentDirectory();
    return Arrays.stream(chooser.getSelectedFiles()).map(File::toPath).toList();
  }

  /// Asks where to save, and before replacing a file.
  ///
  /// @param extensions the kinds on offer. The chosen one is added to a name that has none of them,
  ///   unless the name has another extension and there is no choice.
  Optional<Path> save(String name, List<String> extensions) {
    JFileChooser chooser = chooser();
    chooser.setAcceptAllFileFilterUsed(extensions.isEmpty());
    for (String extension : extensions) {
      chooser.addChoosableFileFilter(new FileNameExtensionFilter("*." + extension, extension));
    }
    String safe = name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
    chooser.setSelectedFile(
        new File(extensions.size() == 1 ? safe + "." + extensions.getFirst() : safe));
    while (chooser.showSaveDialog(dialogs.owner().get()) == JFileChooser.APPROVE_OPTION) {
      folder = chooser.getCurrentDirectory();
      File file = chooser.getSelectedFile();
      if (chooser.getFileFilter() instanceof FileNameExtensionFilter kind
          && !complete(file.getName(), extensions)) {
        file = new File(file + "." + kind.getExtensions()[0]);
      }
      if (!file.exists() || mayReplace(file)) {
        return Optional.of(file.toPath());
      }
    }
    return Optional.empty();
  }

  private static boolean complete(String name, List<String> extensions) {
    String endings = extensions.size() == 1 ? "[a-z][a-z0-9]{1,7}" : String.join("|", extensions);
    return name.toLowerCase(Locale.ROOT).matches(".+\\.(" + endings + ")");
  }

  private boolean mayReplace(File file) {
    return dialogs
        .ask(preferences.text("exists", file.getName()), List.of(preferences.text("replace")))
        .isPresent();
  }

  private JFileChooser chooser() {
    File start =
        folder != null
            ? folder
            : preferences.recent().stream()
                .findFirst()
                .map(file -> file.toFile().getParentFile())
                .orElse(null);
    var chooser = new JFileChooser(start);
    Dimension room = dialogs.owner().get().getSize();
    chooser.setPreferredSize(
        new Dimension(
            Math.min(UIScale.scale(800), room.width * 9 / 10),
            Math.min(UIScale.scale(520), room.height * 4 / 5)));
    return chooser;
  }
}
