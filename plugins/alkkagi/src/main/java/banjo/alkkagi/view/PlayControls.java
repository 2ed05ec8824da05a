package banjo.alkkagi.view;

import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_Z;

import banjo.alkkagi.match.Game;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Widgets;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/// The buttons and menus during play.
final class PlayControls {
  private static final double CONFIRM_SECONDS = 2.5;

  private final Visit visit;
  private final PlayPhase play;
  private final Form form;

  /// The game in which Resign has been pressed once, and when.
  private @Nullable Game asked;

  private double askedAt;

  PlayControls(Visit visit, PlayPhase play, Form form) {
    this.visit = visit;
    this.play = play;
    this.form = form;
  }

  Screen screen(String heading, Cards cards) {
    Choices choices = visit.choices;
    Action title = form.action("to-title", Form.key(VK_Q), visit::title);
    Action slow = form.action("slow", Form.key(VK_R), play::canReplay, play::replay);
    Action undo = form.action("undo", Form.command(VK_Z), play::canUndo, play::undo);
    Action resign = form.action("resign", Form.key(VK_G), play::awaitsPerson, this::resign);
    Action restart = form.action("new-game", Form.key(VK_N), () -> visit.newGame(play.record()));
    Action save = form.action("save", Form.command(VK_S), () -> visit.save(play.record()));
    Action coach = form.toggle("coach", Form.key(VK_C), () -> choices.coach, play::coach);
    Action path = form.toggle("path", Form.key(VK_L), () -> choices.path, on -> choices.path = on);

    JButton resignButton = form.button(resign, Symbol.FLAG);
    form.bind(
        this::confirming,
        confirming -> {
          resign.putValue(Action.NAME, form.say(confirming ? "resign.sure" : "resign"));
          resignButton.putClientProperty(
              "FlatLaf.styleClass", confirming ? Widgets.Style.PRIMARY.name() : null);
        });
    JComponent top = cards.build(form);
    JComponent bar =
        Bar.build(
            form,
            title,
            play::hint,
            List.of(
                form.button(slow, Symbol.SLOW),
                form.button(undo, Symbol.UNDO),
                resignButton,
                form.button(restart, Symbol.AGAIN)));
    visit.room.between(top, bar);
    return new Screen(
        heading,
        "alkkagi",
        Map.of(Place.TOP, top, Place.BOTTOM, bar),
        Map.of(
            Menu.FILE, List.of(save),
            Menu.EDIT, List.of(undo),
            Menu.VIEW, play.practice() ? List.of(slow, coach, path) : List.of(slow, coach),
            Menu.VARIANT, List.of(restart, resign, title)));
  }

  private boolean confirming() {
    return play.record().game().equals(asked) && visit.stage.now() - askedAt < CONFIRM_SECONDS;
  }

  private void resign() {
    if (confirming()) {
      play.resign();
    } else {
      asked = play.record().game();
      askedAt = visit.stage.now();
      var _ = visit.stage.after(CONFIRM_SECONDS + 0.02, form::refresh);
    }
  }
}
