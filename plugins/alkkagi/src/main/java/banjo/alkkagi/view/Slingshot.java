package banjo.alkkagi.view;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.art.PullArt;
import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/// A person's hand for one turn: it makes an aim out of the pointer or the keys.
final class Slingshot {
  /// A press that has moved less than this many grid lines is a click, wherever on the stone it is.
  private static final double CLICK = 0.25;

  private sealed interface Grip {}

  private record Empty() implements Grip {}

  private record Over(int stone, boolean byKey) implements Grip {}

  private record Pulled(int stone, Point pressed, Point pointer) implements Grip {}

  private record Keyed(Aim aim) implements Grip {}

  private final Game game;
  private final Consumer<Aim> fire;
  private final Consumer<Text> refuse;
  private Grip grip = new Empty();

  Slingshot(Game game, Consumer<Aim> fire, Consumer<Text> refuse) {
    this.game = game;
    this.fire = fire;
    this.refuse = refuse;
  }

  boolean input(Input input) {
    switch (input) {
      case Input.Press(Point at) -> press(at);
      case Input.Drag(Point at) when grip instanceof Pulled pulled ->
          grip = new Pulled(pulled.stone(), pulled.pressed(), at);
      case Input.Release(Point at) when grip instanceof Pulled pulled -> {
        grip = new Pulled(pulled.stone(), pulled.pressed(), at);
        letGo();
      }
      case Input.Hover(Point at) when !byKey() -> {
        return hover(at);
      }
      case Input.Cancel _ -> grip = new Empty();
      case Input.Key key -> {
        return key(key);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /// The flick that letting go now would give.
  Optional<Aim> aim() {
    return switch (grip) {
      case Pulled(int stone, Point pressed, Point pointer)
          when pressed.distance(pointer) >= CLICK * BoardArt.unit(game.board()) ->
          Aim.ofPull(game.board(), stone, stone(stone).place(), pointer);
      case Keyed(Aim aim) -> Optional.of(aim);
      default -> Optional.empty();
    };
  }

  boolean holding() {
    return grip instanceof Pulled || grip instanceof Keyed;
  }

  /// What to do next, if a stone has been taken.
  Optional<Text> hint() {
    return switch (grip) {
      case Pulled _ -> Optional.of(Form.MESSAGES.get("hint.pulled"));
      case Keyed _ -> Optional.of(Form.MESSAGES.get("hint.keyed"));
      case Over(_, boolean byKey) when byKey -> Optional.of(Form.MESSAGES.get("hint.chosen"));
      case Over _, Empty _ -> Optional.empty();
    };
  }

  List<Shape> shapes() {
    return switch (grip) {
      case Empty _ -> List.of();
      case Over(int stone, _) -> BoardArt.focus(game.board(), stone(stone));
      case Keyed(Aim aim) -> PullArt.taut(game.board(), game.stones(), aim);
      case Pulled(int stone, _, Point pointer) ->
          aim()
              .map(aim -> PullArt.taut(game.board(), game.stones(), aim, pointer))
              .orElseGet(() -> PullArt.slack(game.board(), stone(stone)));
    };
  }

  private boolean byKey() {
    return grip instanceof Keyed || (grip instanceof Over over && over.byKey());
  }

  private boolean hover(Point at) {
    Grip before = grip;
    OptionalInt stone = Pointing.stoneAt(game.board(), game.stones(), at);
    grip = isOwn(stone) ? new Over(stone.getAsInt(), false) : new Empty();
    return !grip.equals(before);
  }

  private void press(Point at) {
    OptionalInt stone = Pointing.stoneAt(game.board(), game.stones(), at);
    grip = isOwn(stone) ? new Pulled(stone.getAsInt(), at, at) : new Empty();
    if (stone.isPresent() && !isOwn(stone)) {
      refuse.accept(Form.MESSAGES.get("notYours"));
    }
  }

  private void letGo() {
    Optional<Aim> aim = aim();
    grip = new Empty();
    aim.ifPresent(fire);
  }

  private boolean key(Input.Key key) {
    if (key.code() == VK_ESCAPE) {
      boolean held = holding() || byKey();
      grip = grip instanceof Keyed(Aim aim) ? new Over(aim.stone(), true) : new Empty();
      return held;
    }
    return switch (grip) {
      case Keyed(Aim aim) -> steer(aim, key);
      case Over(int stone, _) -> choose(OptionalInt.of(stone), key.code());
      case Empty _ -> choose(OptionalInt.empty(), key.code());
      case Pulled _ -> false;
    };
  }

  private boolean choose(OptionalInt chosen, int code) {
    List<Integer> own = game.standing(game.turn());
    switch (code) {
      case VK_LEFT, VK_RIGHT -> {
        int step = code == VK_LEFT ? -1 : 1;
        grip = new Over(Pointing.neighbour(game.stones(), own, chosen, step), true);
      }
      case VK_SPACE, VK_ENTER -> {
        double forwards = game.turn() == Side.BLACK ? 0 : Math.PI;
        grip = new Keyed(new Aim(chosen.orElse(own.getFirst()), forwards, 0.5));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean steer(Aim aim, Input.Key key) {
    double turn = Math.toRadians(key.shift() ? 0.5 : 3);
    double more = key.shift() ? 0.01 : 0.05;
    switch (key.code()) {
      case VK_LEFT -> grip = new Keyed(aim.adjusted(-turn, 0));
      case VK_RIGHT -> grip = new Keyed(aim.adjusted(turn, 0));
      case VK_UP -> grip = new Keyed(aim.adjusted(0, more));
      case VK_DOWN -> grip = new Keyed(aim.adjusted(0, -more));
      case VK_SPACE, VK_ENTER -> letGo();
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean isOwn(OptionalInt stone) {
    return stone.isPresent() && stone(stone.getAsInt()).side() == game.turn();
  }

  private Stone stone(int index) {
    return game.stones().get(index);
  }
}
