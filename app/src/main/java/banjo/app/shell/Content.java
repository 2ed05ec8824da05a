package banjo.app.shell;

import banjo.api.widget.Column;
import banjo.app.board.Surround;
import banjo.app.pace.PacedPanel;
import banjo.app.pace.Turns;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/// What the main window holds: a header, any warnings, and one screen.
final class Content extends PacedPanel {
  private final Commands commands;
  private final Turns turns;
  private final Menus menus;
  private final Header header;
  private final JPanel body = new JPanel(new BorderLayout());

  Content(Commands commands, Notices notices, Turns turns) {
    super(turns);
    this.turns = turns;
    this.commands = commands;
    menus = new Menus(commands);
    header = new Header(menus, commands);
    var top = new JPanel(new BorderLayout());
    top.add(header, BorderLayout.NORTH);
    top.add(notices);
    add(top, BorderLayout.NORTH);
    add(body);
  }

  Menus menus() {
    return menus;
  }

  void showHome(HomePage page) {
    frame("", false, Optional.empty());
    fill(page.scrolling());
    Startup.exitWhenCompleteIfAsked(page, commands.shell()::close);
    SwingUtilities.invokeLater(page::requestFocusInWindow);
  }

  void showCover(String title, JComponent page) {
    frame(title, true, Optional.empty());
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    if (fill(page)) {
      page.registerKeyboardAction(
          _ -> commands.shell().back(),
          KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
          WHEN_IN_FOCUSED_WINDOW);
      Surround.refocus(page, focused, page::transferFocus);
    }
  }

  void showVisit(Visit visit) {
    String title = visit.screen().title();
    String name = visit.card().name().in(commands.preferences().locale());
    frame(title.isBlank() ? name : title, false, Optional.of(visit));
    boolean arrived = fill(visit.surround());
    visit.surround().arrange(visit.screen().panels());
    change(
        () -> visit.screen().panels().values().forEach(panel -> turns.add(() -> measure(panel))));
    if (arrived) {
      visit.surround().focus();
    }
  }

  /// Measuring is most of a new panel's first layout, so each row of a column gets a turn for it.
  private void measure(JComponent panel) {
    if (panel.getWidth() == 0) {
      Surround.within(panel)
          .filter(part -> part.getParent() instanceof Column && part.isVisible())
          .forEach(row -> turns.add(row::getPreferredSize));
      turns.add(panel::getMinimumSize);
    }
  }

  private void frame(String title, boolean covered, Optional<Visit> visit) {
    if (getTopLevelAncestor() instanceof Frame window) {
      window.setTitle(title.isEmpty() ? "Banjo" : title + " – Banjo");
    }
    menus.rebuild(visit);
    change(() -> turns.add(() -> header.show(title, covered, visit.isPresent())));
  }

  /// Shows a screen, and says whether it is new.
  private boolean fill(JComponent screen) {
    if (body.equals(screen.getParent())) {
      return false;
    }
    body.removeAll();
    body.add(screen);
    body.revalidate();
    body.repaint();
    return true;
  }
}
