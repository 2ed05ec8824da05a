package banjo.app.shell;

import banjo.app.host.Settings;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Toolkit;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Optional;
import javax.swing.JFrame;

/// The frame around the shell's content.
final class MainWindow extends JFrame {
  private final WindowPlace place;

  MainWindow(Shell shell, Content content, Settings settings) {
    super("Banjo");
    setName("banjo");
    setContentPane(content);
    if (SystemInfo.isMacOS) {
      setJMenuBar(content.menus());
    }
    Optional.ofNullable(MainWindow.class.getResource("/banjo/app/icon.png"))
        .map(Toolkit.getDefaultToolkit()::createImage)
        .ifPresent(this::setIconImage);
    setTransferHandler(shell.opener());
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            shell.quit();
          }
        });
    place = new WindowPlace(this, settings);
    place.restore();
  }

  @Override
  public void dispose() {
    if (isShowing()) {
      place.store();
    }
    super.dispose();
  }

  /// Comes to the front, on a screen that is still attached.
  void comeBack() {
    place.rescue();
    toFront();
  }
}
