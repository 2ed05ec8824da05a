package banjo.alkkagi.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.alkkagi.Positions;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.records.GameRecord;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import java.awt.Component;
import java.awt.Container;
import java.awt.event.ActionEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;

/// A visit to Alkkagi, and a player's hands and eyes.
final class Table implements AutoCloseable {
  private static final double FRAME = 1 / 60.0;

  final ScriptedStage stage;
  Session session;
  private Screen screen;

  Table(Path folder) {
    stage = new ScriptedStage(folder);
    session = new AlkkagiVariant().start(stage);
  }

  /// Quits and starts again, with the same settings and folder.
  void restart() {
    session.close();
    session = new AlkkagiVariant().start(stage);
    stage.rebuild();
  }

  /// Goes from the title screen to the first flick.
  void begin() {
    click("start", "ready");
  }

  /// Plays on from a position, with Black to move.
  void begin(Stone... stones) {
    session.paste(new String(new GameRecord(Match.CASUAL, Positions.game(stones)).bytes(), UTF_8));
    pass(0);
    click("continue");
  }

  void click(String... names) {
    for (String name : names) {
      find(AbstractButton.class, name).doClick(0);
    }
  }

  void menu(String id) {
    screen().menus().values().stream()
        .flatMap(List::stream)
        .filter(action -> id.equals(action.getValue(Action.ACTION_COMMAND_KEY)))
        .findAny()
        .orElseThrow()
        .actionPerformed(new ActionEvent(this, 0, id));
  }

  void keys(int... codes) {
    for (int code : codes) {
      session.input(new Input.Key(code, false));
    }
  }

  /// Presses at a place and drags by so much, without letting go.
  void pull(double x, double y, double dx, double dy) {
    session.input(new Input.Press(new Point(x, y)));
    session.input(new Input.Drag(new Point(x + dx, y + dy)));
  }

  /// Pulls and lets go.
  void drag(double x, double y, double dx, double dy) {
    pull(x, y, dx, dy);
    session.input(new Input.Release(new Point(x + dx, y + dy)));
  }

  /// Flicks, and waits until all is still.
  void flick(double x, double y, double dx, double dy) {
    drag(x, y, dx, dy);
    settle();
  }

  /// Lets time go by, and says whether something still moves.
  boolean pass(double seconds) {
    stage.advance(seconds);
    return session.tick(stage.now());
  }

  /// Every frame until nothing moves.
  List<Scene> settle() {
    var frames = new ArrayList<Scene>();
    while (pass(FRAME) || pass(0)) {
      frames.add(session.scene());
      if (frames.size() > 60 / FRAME) {
        throw new AssertionError("The board never rests");
      }
    }
    return frames;
  }

  <S extends Shape> List<S> shapes(Class<S> kind) {
    return session.scene().shapes().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /// Where the solid stones are drawn.
  List<Point> stones() {
    return shapes(Shape.Disc.class).stream()
        .filter(disc -> disc.opacity() == 1)
        .map(Shape.Disc::centre)
        .distinct()
        .toList();
  }

  List<Shape.Ring> rings(Hue hue) {
    return shapes(Shape.Ring.class).stream()
        .filter(ring -> ring.line().ink().hue() == hue)
        .toList();
  }

  List<Shape.Path> lines(Hue hue) {
    return shapes(Shape.Path.class).stream()
        .filter(path -> path.line().ink().hue() == hue)
        .toList();
  }

  String text(String name) {
    return switch (find(Component.class, name)) {
      case JLabel label -> label.getText();
      case AbstractButton button -> button.getText();
      case JTextComponent field -> field.getText();
      default -> throw new AssertionError(name + " has no text");
    };
  }

  boolean enabled(String name) {
    return find(Component.class, name).isEnabled();
  }

  boolean shows(String name) {
    return named(name).isPresent();
  }

  <C extends Component> C find(Class<C> type, String name) {
    return type.cast(named(name).orElseThrow(() -> new AssertionError("No " + name + " in view")));
  }

  @Override
  public void close() {
    session.close();
  }

  private Screen screen() {
    if (stage.stale) {
      stage.stale = false;
      screen = session.screen();
    }
    return screen;
  }

  private Optional<Component> named(String name) {
    return screen().panels().values().stream()
        .flatMap(Table::within)
        .filter(component -> name.equals(component.getName()))
        .findAny();
  }

  private static Stream<Component> within(Component component) {
    Component[] children =
        component instanceof Container parent ? parent.getComponents() : new Component[0];
    return component.isVisible()
        ? Stream.concat(Stream.of(component), Stream.of(children).flatMap(Table::within))
        : Stream.empty();
  }
}
