package banjo.app.shell;

import com.formdev.flatlaf.extras.FlatDesktop;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.io.File;

/// The habits of each desktop.
final class Platform {
  private Platform() {}

  /// Sets what must be set before the first window, and fails here if there is no display.
  static void prepare() {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "Banjo");
    System.setProperty("apple.awt.application.appearance", "system");
    GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
  }

  /// On a Mac, files and the application's menu arrive as events.
  static void connect(Shell shell) {
    if (SystemInfo.isMacOS) {
      Desktop.getDesktop().setOpenFileHandler(event -> shell.open(event.getFiles().stream().map(File::toPath).toList()));
      FlatDesktop.setPreferencesHandler(shell::showSettings);
      FlatDesktop.setQuitHandler(
          response -> {
            if (!shell.quit()) {
              response.cancelQuit();
            }
          });
    }
  }
}
