package banjo.tsume.classroom.edit;

import banjo.api.fairy.Hiding;
import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Piece;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Keys;
import banjo.tsume.view.panel.Popups;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// What can be done to the selected piece. A tool is on only when it would change something.
final class PieceTools {
  private static final Messages MESSAGES = new Messages(PieceTools.class);

  private final Desk desk;
  private final Workbench bench;
  private final SetupBoard board;
  private final Map<Action, Supplier<Optional<Diagram>>> tools = new LinkedHashMap<>();
  private final List<Action> hiders = new ArrayList<>();
  private final List<Action> buttons = new ArrayList<>();
  private @Nullable JButton hide;

  PieceTools(Desk desk, Workbench bench, SetupBoard board) {
    this.desk = desk;
    this.bench = bench;
    this.board = board;
    add("turn", KeyEvent.VK_T, () -> changed(Setup::turned));
    add("promote", KeyEvent.VK_P, () -> changed(Setup::flipped));
    add("remove", KeyEvent.VK_DELETE, () -> board.selected().map(s -> Setup.without(diagram(), s)));
    add("royal", KeyEvent.VK_K, () -> changed(Setup::crowned));
    add("neutral", KeyEvent.VK_U, () -> changed(Setup::neutralised));
    for (Rulebook.Entry entry : desk.rulebook().entries()) {
      if (entry.topic() instanceof Hiding rule) {
        String name = entry.about().name().in(desk.stage().locale());
        Supplier<Optional<Diagram>> change =
            () -> board.selectedSquare().flatMap(square -> Setup.hidden(diagram(), square, rule));
        hiders.add(tool("hide-" + entry.about().id(), name, null, change));
      }
    }
  }

  /// Builds the buttons.
  JPanel panel() {
    var panel = new JPanel(new MigLayout("insets 0, wrap 3, gap 4", "[grow, fill, sg]"));
    for (Action action : buttons) {
      JButton button = Widgets.button(action);
      button.setToolTipText((String) action.getValue(Action.LONG_DESCRIPTION));
      panel.add(narrow(button));
    }
    hide = narrow(Popups.actions("piece.hide", say("piece.hide"), () -> hiders));
    panel.add(hide);
    return panel;
  }

  List<Action> actions() {
    return List.copyOf(tools.keySet());
  }

  void refresh() {
    tools.forEach((action, change) ->
        action.setEnabled(change.get().filter(d -> !d.equals(diagram())).isPresent()));
    if (hide != null) {
      hide.setEnabled(hiders.stream().anyMatch(Action::isEnabled));
    }
  }

  private void add(String name, int key, Supplier<Optional<Diagram>> change) {
    Action action = tool("piece." + name, say("piece." + name), Keys.plain(key), change);
    action.putValue(
        Action.LONG_DESCRIPTION,
        say("piece." + name + ".tip") + " (" + KeyEvent.getKeyText(key) + ")");
    buttons.add(action);
  }

  private static JButton narrow(JButton button) {
    button.putClientProperty("FlatLaf.style", "margin: 3,2,3,2; minimumWidth: 0");
    return button;
  }

  private Action tool(
      String id, String name, @Nullable KeyStroke key, Supplier<Optional<Diagram>> change) {
    Action action =
        Widgets.action(
            id, name, key, () -> change.get().ifPresent(d -> bench.edit(draft -> draft.with(d))));
    tools.put(action, change);
    return action;
  }

  private Optional<Diagram> changed(UnaryOperator<Piece> change) {
    return board.selectedSquare().flatMap(at -> Setup.changed(diagram(), at, change));
  }

  private Diagram diagram() {
    return bench.draft().diagram();
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
