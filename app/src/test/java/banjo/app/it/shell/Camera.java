package banjo.app.it.shell;

import banjo.app.it.App;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JRootPane;
import javax.swing.RootPaneContainer;

/// Takes pictures of the active window, without its frame.
record Camera(App app) {
  void save(Path file) {
    app.robot().waitForIdle();
    try {
      Files.createDirectories(file.getParent());
      ImageIO.write(app.get(Camera::picture), "png", file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BufferedImage picture() {
    JRootPane pane =
        ((RootPaneContainer)
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow())
            .getRootPane();
    var image = new BufferedImage(pane.getWidth(), pane.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    pane.print(graphics);
    graphics.dispose();
    return image;
  }
}
