package banjo.app.shell;

import banjo.app.board.Surround;
import banjo.app.host.Settings;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.net.URL;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/// The frame: a header, any warnings, and one screen.
final class MainWindow extends JFrame {
  private final Commands commands;
  private final Menus menus;
  private final Header header;
  private final Notices notices;
  private final WindowPlace place;
  private final JPanel body = new JPanel(new BorderLayout());

  MainWindow(Commands commands, Settings settings) {
    super("Banjo");
    this.commands = commands;
    Shell shell = commands.shell();
    menus = new Menus(shell, commands.preferences());
    header = new Header(this, menus, commands);
    notices = new Notices(commands);
    var top = new JPanel(new BorderLayout());
    top.add(header, BorderLayout.NORTH);
    top.add(notices);
    add(top, BorderLayout.NORTH);
    add(body);
    setName("banjo");
    setTransferHandler(shell.opener());
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            shell.quit();
          }
        });
    URL icon = MainWindow.class.getResource("/banjo/app/icon.png");
    if (icon != null) {
      setIconImage(Toolkit.getDefaultToolkit().createImage(icon));
    }
    place = new WindowPlace(this, settings);
    place.restore();
  }

  /// A page that scrolls when the window is too small for it.
  static JScrollPane scrolling(JComponent page) {
    var scroller = new JScrollPane(page);
    scroller.setBorder(null);
    scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
    return scroller;
  }

  Notices notices() {
    return notices;
  }

  void showHome(HomePage page) {
    frame("", false, Optional.empty());
    fill(scrolling(page));
    FirstPaint.watchIfAsked(page, commands.shell()::close);
    SwingUtilities.invokeLater(page::transferFocus);
  }

  void showCover(String title, JComponent page) {
    frame(title, true, Optional.empty());
    Component focused = getFocusOwner();
    if (fill(page)) {
      page.registerKeyboardAction(
          _ -> commands.shell().back(), KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0), JComponent.WHEN_IN_FOCUSED_WINDOW);
      Surround.refocus(page, focused, page::transferFocus);
    }
  }

  void showVisit(Visit visit) {
    String title = visit.screen().title();
    frame(title.isBlank() ? visit.card().name().in(commands.preferences().locale()) : title, false, Optional.of(visit));
    boolean arrived = fill(visit.surround());
    visit.surround().arrange(visit.screen().panels());
    if (arrived) {
      visit.surround().focus();
    }
  }

  /// Comes to the front, on a screen that is still attached.
  void comeBack() {
    place.rescue();
    toFront();
  }

  @Override
  public void dispose() {
    notices.dismiss();
    super.dispose();
  }

  private void frame(String title, boolean covered, Optional<Visit> visit) {
    setTitle(title.isEmpty() ? "Banjo" : title + " – Banjo");
    header.show(title, covered, visit.isPresent());
    menus.rebuild(visit);
  }

  /// Shows a screen, and says whether it is new.
  private boolean fill(JComponent screen) {
    if (screen.getParent() == body) {
      return false;
    }
    body.removeAll();
    body.add(screen);
    body.revalidate();
    body.repaint();
    return true;
  }
}
