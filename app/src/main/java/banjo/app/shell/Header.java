package banjo.app.shell;

import banjo.api.widget.Widgets;
import com.formdev.flatlaf.util.SystemInfo;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// The one row above every screen: the way back, the menus, the title and the shell's buttons.
final class Header extends JPanel {
  private final Commands commands;
  private final JPanel left = new JPanel(new MigLayout("insets 0"));
  private final JPanel right = new JPanel(new MigLayout("insets 0, gap 2"));
  private final JLabel title = Widgets.label("");

  Header(Menus menus, Commands commands) {
    super(new MigLayout("insets 4 8 4 8, gap 4, fillx", "[][][grow][]", "[center]"));
    this.commands = commands;
    putClientProperty("FlatLaf.styleClass", "HEADER");
    title.putClientProperty("FlatLaf.styleClass", "HEADER");
    title.setName("title");
    title.setHorizontalAlignment(JLabel.CENTER);
    left.setOpaque(false);
    right.setOpaque(false);
    add(left, "cell 0 0");
    if (!SystemInfo.isMacOS) {
      add(menus, "cell 1 0, w pref!");
    }
    add(title, "cell 2 0, growx, wmin 0");
    add(right, "cell 3 0");
  }

  /// Shows a title.
  ///
  /// @param covered whether a page of the shell lies over the home screen or a session
  /// @param board whether there is something to project
  void show(String text, boolean covered, boolean board) {
    title.setText(text);
    left.removeAll();
    left.add(
        covered
            ? Commands.iconButton(commands.of("back", null, commands.shell()::back), Symbol.BACK)
            : Commands.iconButton(commands.home(), Symbol.HOME));
    right.removeAll();
    if (board) {
      right.add(Commands.iconButton(commands.present(), Symbol.PROJECTOR));
    }
    right.add(Commands.iconButton(commands.plugins(), Symbol.PLUGINS));
    right.add(Commands.iconButton(commands.settings(), Symbol.SETTINGS));
    right.add(Commands.iconButton(commands.help(), Symbol.HELP));
    revalidate();
    repaint();
  }
}
