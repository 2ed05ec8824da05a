package banjo.tsume.classroom.edit;

import banjo.api.fairy.Side;
import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.api.variant.Input;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Spot;
import banjo.tsume.view.page.Desk;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The board on which a position is set up. A thing is dragged, or clicked and then put down with a
/// second click. The arrow keys steer a cursor, and Enter clicks there.
final class SetupBoard {
  private static final double DRAG_THRESHOLD = 0.15;

  private final Desk desk;
  private final Workbench bench;
  private final Runnable selectionChanged;
  private final BiConsumer<Square, Square> draw;
  private @Nullable Grip grip;
  private @Nullable Grip pressed;
  private Point pressedAt = Point.ORIGIN;
  private @Nullable Point dragged;
  private @Nullable Point hovered;
  private @Nullable Area cursor;

  /// A thing that has been taken up.
  ///
  /// @param from where it is, or null if it comes from the tray
  private record Grip(Thing thing, @Nullable Spot from) {}

  SetupBoard(
      Desk desk, Workbench bench, Runnable selectionChanged, BiConsumer<Square, Square> draw) {
    this.draw = draw;
    this.desk = desk;
    this.bench = bench;
    this.selectionChanged = selectionChanged;
  }

  /// The spot in the diagram that is selected, if something is there.
  Optional<Spot> selected() {
    return Optional.ofNullable(grip)
        .map(Grip::from)
        .filter(s -> Setup.at(diagram(), s).isPresent());
  }

  Optional<Square> selectedSquare() {
    return selected().map(spot -> spot instanceof Spot.OnBoard(var square) ? square : null);
  }

  void deselect() {
    grip = null;
  }

  private Diagram diagram() {
    return bench.draft().diagram();
  }

  private BoardPicture picture() {
    return new BoardPicture(diagram(), desk.rulebook(), desk.look());
  }

  private static Tray tray(BoardPicture picture) {
    return new Tray(picture.scene().bounds(), picture.pieces());
  }

  boolean input(Input input) {
    BoardPicture picture = picture();
    switch (input) {
      case Input.Hover(var at) -> hovered = at;
      case Input.Press(var at) -> {
        cursor = null;
        pressedAt = at;
        pressed = gripAt(at, picture);
      }
      case Input.Drag(var at) -> {
        if (pressed != null && (dragged != null || pressedAt.distance(at) > DRAG_THRESHOLD)) {
          dragged = at;
        }
      }
      case Input.Release(var at) -> {
        Grip carried = dragged == null ? null : pressed;
        pressed = null;
        dragged = null;
        if (carried != null) {
          putDown(carried, picture.spotAt(at).orElse(null));
        } else {
          click(pressedAt, picture);
        }
      }
      case Input.Cancel _ -> {
        pressed = null;
        dragged = null;
      }
      case Input.Draw(var from, var to) ->
          picture
              .squareAt(from)
              .ifPresent(a -> picture.squareAt(to).ifPresent(b -> rightButton(a, b)));
      case Input.Key(int code, _) -> {
        return key(code, picture);
      }
      case Input.Scroll _ -> {
        return false;
      }
    }
    return true;
  }

  private @Nullable Grip gripAt(Point at, BoardPicture picture) {
    return picture
        .spotAt(at)
        .flatMap(this::gripAt)
        .or(() -> tray(picture).at(at).map(thing -> new Grip(thing, null)))
        .orElse(null);
  }

  private Optional<Grip> gripAt(Spot spot) {
    return Setup.at(diagram(), spot).map(thing -> new Grip(thing, spot));
  }

  private void click(Point at, BoardPicture picture) {
    Grip held = grip == null || grip.from() == null ? grip : gripAt(grip.from()).orElse(null);
    Grip there = gripAt(at, picture);
    Spot spot = picture.spotAt(at).orElse(null);
    if (held != null && spot != null && (there == null || held.from() == null)) {
      putDown(held, spot);
      // Stones and no-drop squares come in numbers, so the tray's stays in hand.
      select(held.from() == null && !(held.thing() instanceof Thing.Man) ? held : grip);
    } else {
      select(there == null || there.equals(held) ? null : there);
    }
  }

  /// Puts a thing on a spot, or with null back in the box.
  private void putDown(Grip held, @Nullable Spot to) {
    Diagram lifted = held.from() == null ? diagram() : Setup.without(diagram(), held.from());
    Diagram changed = to == null ? lifted : Setup.put(lifted, held.thing(), to).orElse(diagram());
    bench.edit(draft -> draft.with(changed));
    select(to instanceof Spot.OnBoard ? gripAt(to).orElse(null) : null);
  }

  /// A click on a piece shows its next face. Anything else draws on the diagram.
  private void rightButton(Square from, Square to) {
    Optional<Diagram> cycled =
        Setup.changed(diagram(), from, Setup::cycled).filter(_ -> from.equals(to));
    if (cycled.isPresent()) {
      bench.edit(draft -> draft.with(cycled.get()));
      select(gripAt(new Spot.OnBoard(from)).orElse(null));
    } else {
      draw.accept(from, to);
    }
  }

  private void select(@Nullable Grip next) {
    grip = next;
    selectionChanged.run();
  }

  private boolean key(int code, BoardPicture picture) {
    int dx = code == KeyEvent.VK_RIGHT ? 1 : code == KeyEvent.VK_LEFT ? -1 : 0;
    int dy = code == KeyEvent.VK_DOWN ? 1 : code == KeyEvent.VK_UP ? -1 : 0;
    boolean enter = code == KeyEvent.VK_ENTER || code == KeyEvent.VK_SPACE;
    if (code == KeyEvent.VK_ESCAPE && (grip != null || cursor != null)) {
      cursor = grip == null ? null : cursor;
      select(null);
    } else if (cursor == null && (enter || dx + dy != 0)) {
      cursor = picture.area(picture.spotAt(picture.grid().centre()).orElseThrow());
    } else if (cursor != null && enter) {
      click(cursor.centre(), picture);
    } else if (cursor != null && dx + dy != 0) {
      cursor = next(cursor, dx, dy, picture);
      hovered = cursor.centre();
    } else {
      return false;
    }
    return true;
  }

  /// The nearest square, stand or cell of the tray in a direction.
  private static Area next(Area from, int dx, int dy, BoardPicture picture) {
    Point here = from.centre();
    Stream<Spot> stands = Stream.of(Side.values()).map(Spot.OnStand::new);
    return Stream.concat(
            Stream.concat(picture.spots().stream(), stands).map(picture::area),
            tray(picture).cells().values().stream())
        .filter(a -> (a.centre().x() - here.x()) * dx + (a.centre().y() - here.y()) * dy > 0.1)
        .min(
            Comparator.comparingDouble(a ->
                Math.abs(a.centre().x() - here.x()) * (dx == 0 ? 4 : 1)
                    + Math.abs(a.centre().y() - here.y()) * (dy == 0 ? 4 : 1)))
        .orElse(from);
  }

  /// The board with the tray below it.
  ///
  /// @param marks adds what the engine says of the position
  Scene scene(Consumer<BoardPicture> marks) {
    BoardPicture picture = picture();
    Tray tray = tray(picture);
    marks.accept(picture);
    selected().ifPresent(spot -> picture.tint(spot, Hue.ACCENT.ink(0.6), Fill.SOLID));
    if (pressed != null && dragged != null) {
      Optional.ofNullable(pressed.from()).ifPresent(picture::lift);
      picture.squareAt(dragged).ifPresent(at -> picture.tint(at, Hue.WHITE.ink(), Fill.FRAME));
    }
    Scene board = picture.scene();
    var shapes = new ArrayList<>(board.shapes());
    if (grip != null && grip.from() == null) {
      shapes.add(new Shape.Tint(tray.area(grip.thing()), Hue.ACCENT.ink(0.7), Fill.SOLID));
    }
    shapes.addAll(tray.shapes(diagram(), Optional.ofNullable(hovered).flatMap(tray::at)));
    if (pressed != null && dragged != null) {
      shapes.addAll(tray.of(pressed.thing(), dragged, 1));
    }
    if (cursor != null) {
      shapes.add(new Shape.Tint(cursor, Hue.BLUE.ink(), Fill.FRAME));
    }
    List<Shape> backdrop =
        Stream.concat(board.backdrop().stream(), tray.backdrop().stream()).toList();
    return new Scene(
        tray.around(board.bounds()), backdrop, shapes, Point.ORIGIN, board.description());
  }
}
