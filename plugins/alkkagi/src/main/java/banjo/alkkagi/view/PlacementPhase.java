package banjo.alkkagi.view;

import static banjo.alkkagi.view.Form.MESSAGES;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_Z;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.opponent.Computer;
import banjo.alkkagi.opponent.Level;
import banjo.alkkagi.records.GameRecord;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;

/// Standing the stones, by dragging, with the keys, or from a formation.
final class PlacementPhase implements Phase {
  private final Visit visit;
  private final Match match;
  private Placement placement;
  private OptionalInt chosen = OptionalInt.empty();
  private boolean lifted;
  private boolean byKey;

  /// From the pointer to the centre of the stone that it drags.
  private Point offset = Point.ORIGIN;

  PlacementPhase(Visit visit, Match match, Placement rows) {
    this.visit = visit;
    this.match = match;
    placement =
        Level.in(match.mode())
            .map(level -> new Computer(level, new Random()).place(rows, Side.WHITE))
            .orElse(rows);
  }

  @Override
  public boolean underWay() {
    return match.gameNumber() > 1;
  }

  @Override
  public Phase under(Rulebook rulebook) throws Refusal {
    placement =
        new Placement(
            placement.board(), rulebook.combine(placement.rules().ids()), placement.stones());
    return this;
  }

  @Override
  public Screen screen(Form form) {
    Action title = form.action("to-title", Form.key(VK_Q), visit::title);
    Action ready = form.action("ready", null, this::ready);
    Action undo = form.action("undo", Form.command(VK_Z), () -> false, () -> {});
    var buttons = new ArrayList<JButton>();
    for (Side side : Side.values()) {
      if (!words().isComputer(side)) {
        buttons.add(
            new FormationMenu(form, side, () -> placement, next -> placement = next).button());
      }
    }
    buttons.add(Widgets.styled(form.button(ready, Symbol.PLAY), Widgets.Style.PRIMARY));
    JComponent top = new Cards(words(), () -> placement.stones(), () -> 0, _ -> false).build(form);
    JComponent bar = Bar.build(form, title, this::hint, buttons);
    visit.room.between(top, bar);
    return new Screen(
        form.say(words().heading()),
        "alkkagi",
        Map.of(Place.TOP, top, Place.BOTTOM, bar),
        Map.of(Menu.EDIT, List.of(undo), Menu.VARIANT, List.of(ready, title)));
  }

  @Override
  public Scene scene() {
    var shapes = new ArrayList<Shape>();
    if (lifted) {
      shapes.add(BoardArt.half(placement.board(), stone().side()));
    }
    shapes.addAll(BoardArt.midline(placement.board()));
    shapes.addAll(BoardArt.stones(placement.stones()));
    if (chosen.isPresent()) {
      shapes.addAll(BoardArt.focus(placement.board(), stone()));
    }
    String description = hint().in(visit.stage.locale());
    return visit.room.scene(placement.board(), shapes, Point.ORIGIN, description);
  }

  @Override
  public boolean input(Input input) {
    switch (input) {
      case Input.Press(Point at) -> {
        byKey = false;
        chosen = movableAt(at);
        lifted = chosen.isPresent();
        offset = lifted ? stone().place().plus(-at.x(), -at.y()) : offset;
      }
      case Input.Drag(Point at) when lifted -> move(at.plus(offset.x(), offset.y()));
      case Input.Release _, Input.Cancel _ -> lifted = false;
      case Input.Hover(Point at) when !byKey && !movableAt(at).equals(chosen) ->
          chosen = movableAt(at);
      case Input.Key key -> {
        return key(key);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean key(Input.Key key) {
    int code = key.code();
    int dx = code == VK_LEFT ? -1 : code == VK_RIGHT ? 1 : 0;
    int dy = code == VK_UP ? -1 : code == VK_DOWN ? 1 : 0;
    if (lifted && (code == VK_SPACE || code == VK_ENTER || code == VK_ESCAPE)) {
      lifted = false;
    } else if (lifted && dx + dy != 0) {
      double step = (key.shift() ? 0.2 : 1) * BoardArt.unit(placement.board());
      move(stone().place().plus(dx * step, dy * step));
    } else if (code == VK_ENTER) {
      ready();
    } else if (dx != 0 || code == VK_SPACE) {
      List<Integer> movable =
          IntStream.range(0, placement.stones().size()).filter(this::movable).boxed().toList();
      chosen = OptionalInt.of(Pointing.neighbour(placement.stones(), movable, chosen, dx));
      lifted = code == VK_SPACE;
      byKey = true;
    } else {
      return false;
    }
    return true;
  }

  private Text hint() {
    if (byKey) {
      return MESSAGES.get(lifted ? "hint.lifted" : "hint.lift");
    }
    return match.bestOf() == 1
        ? MESSAGES.get("hint.place")
        : MESSAGES.get("hint.series", match.gameNumber(), words().player(match.first()));
  }

  private void ready() {
    visit.show(new PlayPhase(visit, new GameRecord(match, placement.start(match.first()))));
  }

  private void move(Point to) {
    placement = placement.moved(chosen.orElseThrow(), to);
  }

  private OptionalInt movableAt(Point at) {
    return Pointing.stoneAt(placement.board(), placement.stones(), at).stream()
        .filter(this::movable)
        .findAny();
  }

  private boolean movable(int stone) {
    return !words().isComputer(placement.stones().get(stone).side());
  }

  private Stone stone() {
    return placement.stones().get(chosen.orElseThrow());
  }

  private Words words() {
    return new Words(match, placement.rules());
  }
}
