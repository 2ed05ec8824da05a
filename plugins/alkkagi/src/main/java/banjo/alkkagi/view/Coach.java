package banjo.alkkagi.view;

import static banjo.alkkagi.view.Form.MESSAGES;

import banjo.alkkagi.art.PathArt;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.opponent.Advice;
import banjo.api.alkkagi.Side;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Shape;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/// The coach's word on the last flick. It stays through an undo, so that the advice can be tried.
final class Coach {
  private final Stage stage;
  private @Nullable Future<?> thought;
  private Optional<Advice> advice = Optional.empty();
  private boolean satisfied;
  private boolean hidden;

  Coach(Stage stage) {
    this.stage = stage;
  }

  /// Looks for a better flick while the stones of this one still move.
  void consider(Game played) {
    forget();
    thought =
        stage.background(
            () -> Advice.on(played),
            found -> {
              advice = found;
              satisfied = found.isEmpty();
              stage.redraw();
            });
  }

  /// Keeps only advice that is for the game which an undo has brought back.
  void undoneTo(Game game) {
    hidden = false;
    if (!isFor(game)) {
      forget();
    }
  }

  boolean isFor(Game game) {
    return advice.filter(better -> better.before().equals(game)).isPresent();
  }

  /// Falls silent until an undo, since the computer has answered.
  void hide() {
    hidden = true;
  }

  void forget() {
    if (thought != null) {
      thought.cancel(true);
    }
    advice = Optional.empty();
    satisfied = false;
    hidden = false;
  }

  boolean speaking() {
    return advice.isPresent() && !hidden;
  }

  Optional<Text> words(Game now) {
    if (hidden) {
      return Optional.empty();
    }
    return satisfied ? Optional.of(MESSAGES.get("coach.good")) : advice.map(a -> words(a, now));
  }

  private static Text words(Advice advice, Game now) {
    Side mover = advice.before().turn();
    int gain = advice.lost(mover.other());
    Text what =
        gain == 0
            ? MESSAGES.get("coach.safer")
            : MESSAGES.get(advice.lost(mover) == 0 ? "coach.gain" : "coach.trade", gain);
    return MESSAGES.get(advice.before().equals(now) ? "coach.try" : "coach.undo", what);
  }

  List<Shape> shapes(Game now, boolean wholePath) {
    var shapes = new ArrayList<Shape>();
    advice
        .filter(_ -> !hidden)
        .ifPresent(better -> {
          if (wholePath) {
            shapes.addAll(PathArt.paths(better.after(), Hue.BLUE));
          }
          shapes.addAll(PathArt.advice(better, now));
        });
    return shapes;
  }
}
