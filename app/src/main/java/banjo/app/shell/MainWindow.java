package banjo.app.shell;

import banjo.app.host.Settings;
import com.formdev.flatlaf.extras.FlatSVGUtils;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.awt.Image;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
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

  /// The window's icon in each size. It takes a while to draw, so any thread may ask.
  static List<Image> icons() {
    return FlatSVGUtils.createWindowIconImages(MainWindow.class.getResource("/banjo/app/icon.svg"));
  }

  /// Comes to the front and takes the keyboard, on a screen that is still attached.
  void comeBack() {
    place.rescue();
    toFront();
    Optional.ofNullable(getMostRecentFocusOwner()).ifPresent(Component::requestFocus);
  }
}
