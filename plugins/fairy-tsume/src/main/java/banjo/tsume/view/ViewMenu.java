package banjo.tsume.view;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.panel.Keys;
import banjo.tsume.view.play.Switches;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.Action;

/// The switches as menu items. Their single keys work on the projector too.
record ViewMenu(Switches switches) {
  private static final Messages MESSAGES = new Messages(ViewMenu.class);

  List<Action> actions() {
    Look look = switches.look();
    return List.of(
        item("reach", KeyEvent.VK_R, switches.reach() != Switches.Reach.NONE, this::nextReach),
        item(
            "compare",
            KeyEvent.VK_C,
            switches.compare(),
            () -> switches.setCompare(!switches.compare())),
        item("whyMate", KeyEvent.VK_M, switches.mate(), () -> switches.setMate(!switches.mate())),
        item("flip", KeyEvent.VK_F, look.flipped(), switches::flip),
        item(
            "coordinates",
            KeyEvent.VK_N,
            look.coordinates(),
            () -> switches.setCoordinates(!switches.look().coordinates())),
        faces(Look.Faces.LETTERS, KeyEvent.VK_L),
        faces(Look.Faces.MOVES, KeyEvent.VK_D),
        item(
            "japaneseNotation",
            KeyEvent.VK_J,
            switches.notation() == Notation.JAPANESE,
            this::otherNotation),
        item(
            "sideList",
            KeyEvent.VK_UNDEFINED,
            switches.sideList(),
            () -> switches.setSideList(!switches.sideList())));
  }

  private void nextReach() {
    List<Switches.Reach> all = List.of(Switches.Reach.values());
    switches.setReach(all.get((all.indexOf(switches.reach()) + 1) % all.size()));
  }

  private void otherNotation() {
    switches.setNotation(
        switches.notation() == Notation.JAPANESE ? Notation.WESTERN : Notation.JAPANESE);
  }

  private Action faces(Look.Faces faces, int key) {
    return item(
        "faces." + faces,
        key,
        switches.look().faces() == faces,
        () -> switches.setFaces(switches.look().faces() == faces ? Look.Faces.KANJI : faces));
  }

  private Action item(String id, int key, boolean on, Runnable task) {
    String name = MESSAGES.get(id).in(switches.look().locale());
    Action action =
        Widgets.action(id, name, key == KeyEvent.VK_UNDEFINED ? null : Keys.plain(key), task);
    action.putValue(Action.SELECTED_KEY, on);
    return action;
  }
}
