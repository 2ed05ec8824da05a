package banjo.app.shell;

import static banjo.app.shell.Commands.command;

import banjo.api.variant.Screen;
import banjo.api.widget.Widgets;
import banjo.app.present.Shortcuts;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.Timer;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;

/// The menu bar: the shell's actions, and among them those of the session in view. A new screen
/// does not wait for the items: they follow soon, or as a menu is opened or a key is pressed.
final class Menus extends JMenuBar {
  private static final int IDLE_MILLIS = 100;

  private final Shell shell;
  private final Preferences preferences;
  private final Commands commands;
  private final Map<JMenu, Consumer<JMenu>> unfilled = new HashMap<>();
  private final Timer idle = new Timer(IDLE_MILLIS, _ -> fillAll());

  Menus(Commands commands) {
    this.commands = commands;
    shell = commands.shell();
    preferences = commands.preferences();
    idle.setRepeats(false);
  }

  void rebuild(Optional<Visit> visit) {
    removeAll();
    unfilled.clear();
    menu(preferences.text("menu.file"), KeyEvent.VK_F, menu -> fillFile(menu, visit));
    menu(preferences.text("menu.edit"), KeyEvent.VK_E, menu -> fillEdit(menu, visit));
    menu(preferences.text("menu.view"), KeyEvent.VK_V, menu -> fillView(menu, visit));
    List<Action> own = actions(visit, Screen.Menu.VARIANT);
    if (!own.isEmpty()) {
      String name = visit.orElseThrow().card().name().in(preferences.locale());
      menu(name, KeyEvent.VK_UNDEFINED, menu -> section(menu, own));
    }
    menu(preferences.text("menu.help"), KeyEvent.VK_H, this::fillHelp);
    revalidate();
    repaint();
    idle.restart();
  }

  private void fillFile(JMenu file, Optional<Visit> visit) {
    List<Action> pictures =
        visit
            .filter(Visit::showsBoard)
            .map(v -> new BoardPictures(v, commands).actions())
            .orElse(List.of());
    section(file, List.of(commands.open()));
    file.add(recent());
    section(file, actions(visit, Screen.Menu.FILE));
    section(file, pictures);
    section(file, List.of(commands.plugins(), commands.settings()));
    Action home = commands.home();
    Object key = home.getValue(Action.ACCELERATOR_KEY);
    if (visit.stream()
        .flatMap(v -> Shortcuts.of(v.screen()).stream())
        .anyMatch(own -> key.equals(own.getValue(Action.ACCELERATOR_KEY)))) {
      // The key closes the session's own page first.
      home.putValue(Action.ACCELERATOR_KEY, null);
    }
    section(file, List.of(home, commands.of("quit", command(KeyEvent.VK_Q, 0), shell::quit)));
  }

  private void fillEdit(JMenu edit, Optional<Visit> visit) {
    section(edit, actions(visit, Screen.Menu.EDIT));
    section(edit, List.of(commands.of("paste", command(KeyEvent.VK_V, 0), shell.opener()::paste)));
  }

  private void fillView(JMenu view, Optional<Visit> visit) {
    section(view, actions(visit, Screen.Menu.VIEW));
    section(view, visit.map(_ -> List.of(commands.present())).orElse(List.of()));
    section(
        view,
        List.of(
            commands.of("zoomIn", command(KeyEvent.VK_EQUALS, 0), () -> preferences.stepZoom(1)),
            commands.of("zoomOut", command(KeyEvent.VK_MINUS, 0), () -> preferences.stepZoom(-1)),
            commands.of("zoomReset", command(KeyEvent.VK_0, 0), () -> preferences.setZoom(100))));
  }

  private void fillHelp(JMenu help) {
    section(
        help,
        List.of(
            commands.help(),
            commands.of(
                "manual",
                KeyStroke.getKeyStroke(KeyEvent.VK_F1, InputEvent.SHIFT_DOWN_MASK),
                () -> shell.help("README")),
            commands.of("keys", KeyStroke.getKeyStroke('?'), shell::showKeys)));
  }

  @Override
  protected boolean processKeyBinding(
      KeyStroke key, KeyEvent event, int condition, boolean pressed) {
    fillAll();
    return !Shortcuts.isTyping(event) && super.processKeyBinding(key, event, condition, pressed);
  }

  private static List<Action> actions(Optional<Visit> visit, Screen.Menu menu) {
    return visit.map(v -> v.screen().menus().get(menu)).orElse(List.of());
  }

  private void menu(String name, int mnemonic, Consumer<JMenu> filling) {
    JMenu menu = Widgets.plain(new JMenu());
    boolean spelled = mnemonic == KeyEvent.VK_UNDEFINED || name.charAt(0) == mnemonic;
    menu.setText(spelled ? name : name + "(" + (char) mnemonic + ")");
    menu.setMnemonic(mnemonic);
    unfilled.put(menu, filling);
    menu.addChangeListener(_ -> fill(menu));
    add(menu);
  }

  private void fillAll() {
    List.copyOf(unfilled.keySet()).forEach(this::fill);
  }

  private void fill(JMenu menu) {
    Optional.ofNullable(unfilled.remove(menu)).ifPresent(filling -> filling.accept(menu));
  }

  private static void section(JMenu menu, List<Action> actions) {
    if (menu.getItemCount() > 0 && !actions.isEmpty()) {
      menu.addSeparator();
    }
    for (Action action : actions) {
      JMenuItem item =
          action.getValue(Action.SELECTED_KEY) == null ? new JMenuItem() : new JCheckBoxMenuItem();
      if (!Widgets.items(action).isEmpty()) {
        var submenu = new JMenu();
        section(submenu, Widgets.items(action));
        item = submenu;
      }
      Widgets.plain(item).setAction(action);
      item.setName("menu-" + action.getValue(Action.ACTION_COMMAND_KEY));
      actAtOnce(item);
      menu.add(item);
    }
  }

  /// For a shortcut, Swing would hold the event thread for 68 ms to show the item pressed.
  private static void actAtOnce(JMenuItem item) {
    Runnable click =
        () -> {
          MenuSelectionManager.defaultManager().clearSelectedPath();
          item.doClick(0);
        };
    item.getActionMap().put("doClick", Widgets.action("doClick", "", null, click));
  }

  private JMenu recent() {
    var menu = new JMenu(preferences.text("recent"));
    menu.addMenuListener(
        new MenuListener() {
          @Override
          public void menuSelected(MenuEvent event) {
            menu.removeAll();
            section(menu, preferences.recent().stream().map(Menus.this::reopening).toList());
            section(menu, List.of(commands.of("forgetRecent", null, shell::forgetRecent)));
          }

          @Override
          public void menuDeselected(MenuEvent event) {}

          @Override
          public void menuCanceled(MenuEvent event) {}
        });
    return menu;
  }

  private Action reopening(Path file) {
    Action action = shell.opener().reopening(file);
    action.putValue(Action.SHORT_DESCRIPTION, file.toString());
    return action;
  }
}
