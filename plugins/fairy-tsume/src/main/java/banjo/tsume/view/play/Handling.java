package banjo.tsume.view.play;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.variant.Input;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Spot;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Turns clicks, drags and keys into moves. The keyboard steers a cursor that clicks as the pointer
/// does: Enter shows it, the arrows move it over squares and stands, and Escape puts it away.
final class Handling {
  private static final double DRAG_THRESHOLD = 0.15;

  /// What the handling of pieces leads to.
  interface Outcome {
    Optional<Selection> takeUp(Spot spot);

    void play(Selection selection, Move move, boolean dragged);

    void refuse(Selection selection, Square to);
  }

  private final Outcome outcome;
  private @Nullable Selection selection;
  private @Nullable Choice choice;
  private @Nullable Point pressed;
  private @Nullable Point dragged;
  private @Nullable Point cursor;
  private boolean pressedAgain;

  Handling(Outcome outcome) {
    this.outcome = outcome;
  }

  Optional<Selection> selection() {
    return Optional.ofNullable(selection);
  }

  Optional<Point> cursor() {
    return Optional.ofNullable(cursor);
  }

  void placeCursor(Point at) {
    cursor = at;
  }

  void select(@Nullable Selection selected) {
    selection = selected;
    choice = null;
    pressed = null;
    dragged = null;
  }

  boolean input(Input input, BoardPicture picture) {
    switch (input) {
      case Input.Press(var at) -> {
        cursor = null;
        press(at, picture);
      }
      case Input.Drag(var at) -> {
        if (pressed != null && (dragged != null || pressed.distance(at) > DRAG_THRESHOLD)) {
          dragged = at;
        }
      }
      case Input.Release(var at) -> release(at, picture);
      case Input.Cancel _ -> select(selection);
      case Input.Hover(var at) when choice != null -> {
        Choice open = choice;
        open.answerAt(at, picture)
            .ifPresent(answer -> choice = open.focusing(open.answers(picture).indexOf(answer)));
      }
      case Input.Key(int code, _) -> {
        return key(code, picture);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void press(Point at, BoardPicture picture) {
    if (choice != null) {
      Choice open = choice;
      select(null);
      open.answerAt(at, picture)
          .ifPresent(answer -> decide(open.selection(), open.to(), answer.moves(), false));
      return;
    }
    Selection held = selection;
    Spot spot = picture.spotAt(at).orElse(null);
    pressedAgain = held != null && held.spot().equals(spot);
    if (!pressedAgain) {
      select(null);
      Square to = spot instanceof Spot.OnBoard(var square) ? square : null;
      if (held != null && to != null && !held.to(to).isEmpty()) {
        decide(held, to, held.to(to), false);
        return;
      }
      Selection next = spot == null ? null : outcome.takeUp(spot).orElse(null);
      if (held != null && to != null && (next == null || triesToCapture(held, next, to))) {
        outcome.refuse(held, to);
        return;
      }
      selection = next;
    }
    pressed = selection == null ? null : at;
  }

  /// A click on an enemy piece is an attempt to take it if the piece in hand reaches it, here or in
  /// ordinary shogi. Otherwise it takes that piece up. Among many hidden worlds, reach is too slow
  /// to ask.
  private static boolean triesToCapture(Selection held, Selection next, Square to) {
    return held.inTurn()
        && held.piece().owner() != next.piece().owner()
        && held.spot() instanceof Spot.OnBoard(var from)
        && (held.game().isCostly()
            || held.game().reach(from).contains(to)
            || held.game().ordinary().reach(from).contains(to));
  }

  private void release(Point at, BoardPicture picture) {
    Selection held = selection;
    boolean wasDragged = dragged != null;
    if (held == null || pressed == null) {
      return;
    }
    select(held);
    Spot spot = picture.spotAt(at).orElse(null);
    boolean stayed = held.spot().equals(spot);
    if (stayed && !pressedAgain) {
      return;
    }
    select(null);
    if (spot instanceof Spot.OnBoard(var to)) {
      if (!held.to(to).isEmpty()) {
        decide(held, to, held.to(to), wasDragged);
      } else if (!stayed) {
        outcome.refuse(held, to);
      }
    }
  }

  private void decide(Selection held, Square to, List<Move> moves, boolean wasDragged) {
    if (moves.size() == 1) {
      outcome.play(held, moves.getFirst(), wasDragged);
    } else {
      choice = new Choice(held, to, moves, 0);
    }
  }

  private boolean key(int code, BoardPicture picture) {
    int dx = code == KeyEvent.VK_RIGHT ? 1 : code == KeyEvent.VK_LEFT ? -1 : 0;
    int dy = code == KeyEvent.VK_DOWN ? 1 : code == KeyEvent.VK_UP ? -1 : 0;
    boolean enter = code == KeyEvent.VK_ENTER;
    if (code == KeyEvent.VK_ESCAPE && (choice != null || cursor != null)) {
      cursor = choice == null && selection == null ? null : cursor;
      select(null);
    } else if (choice != null && enter) {
      press(choice.answers(picture).get(choice.focus()).area().centre(), picture);
    } else if (choice != null && dx + dy != 0) {
      choice = choice.focusing(choice.focus() + dx + dy);
    } else if (cursor == null && enter) {
      var middle = new Spot.OnBoard(picture.squareAt(picture.grid().centre()).orElseThrow());
      cursor = picture.centre(selection == null ? middle : selection.spot());
    } else if (cursor != null && (enter || code == KeyEvent.VK_SPACE)) {
      Point at = cursor;
      press(at, picture);
      release(at, picture);
    } else if (cursor != null && dx + dy != 0) {
      cursor = next(cursor, dx, dy, picture);
    } else {
      return false;
    }
    return true;
  }

  /// The nearest square or piece in hand in a direction.
  private static Point next(Point from, int dx, int dy, BoardPicture picture) {
    Point best = from;
    double least = Double.MAX_VALUE;
    for (Spot spot : picture.spots()) {
      Point at = picture.centre(spot);
      double ahead = (at.x() - from.x()) * dx + (at.y() - from.y()) * dy;
      double aside = Math.abs((at.x() - from.x()) * dy + (at.y() - from.y()) * dx);
      if (ahead > 0.1 && ahead + 4 * aside < least && (dx != 0 || aside < 0.1)) {
        least = ahead + 4 * aside;
        best = at;
      }
    }
    return best;
  }

  /// Draws what is in the user's hand, on top of everything else.
  void draw(BoardPicture picture) {
    if (selection != null && dragged != null) {
      picture.lift(selection.spot());
      picture
          .squareAt(dragged)
          .ifPresent(square -> picture.tint(square, Hue.WHITE.ink(), Shape.Tint.Fill.FRAME));
      picture.piece(selection.piece(), dragged, 1);
    }
    if (choice != null) {
      choice.draw(picture);
    } else if (cursor != null) {
      List<Point> corners =
          List.of(
              cursor.plus(-0.5, -0.5),
              cursor.plus(0.5, -0.5),
              cursor.plus(0.5, 0.5),
              cursor.plus(-0.5, 0.5),
              cursor.plus(-0.5, -0.5));
      picture.over(new Shape.Path(corners, new Line(Hue.BLUE.ink(), 0.09)));
    }
  }
}
