package banjo.alkkagi.view;

import banjo.alkkagi.art.PullArt;
import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.opponent.Computer;
import banjo.alkkagi.opponent.Level;
import banjo.api.scene.Shape;
import banjo.api.variant.Stage;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/// The computer's hand for one turn: it thinks in the background, and then pulls in plain sight.
final class ComputerHand {
  private static final double PULL_SECONDS = 0.6;
  private static final double HOLD_SECONDS = 0.25;

  private final Game game;
  private final Future<?> thought;
  private @Nullable Aim aim;
  private double start;

  /// Starts thinking. The pull begins no sooner than `pause` seconds from now.
  ComputerHand(Stage stage, Level level, Game game, double pause) {
    this.game = game;
    start = stage.now() + pause;
    thought =
        stage.background(
            () -> new Computer(level, new Random()).flick(game),
            chosen -> {
              aim = chosen;
              start = Math.max(start, stage.now());
              stage.redraw();
            });
  }

  boolean decided() {
    return aim != null;
  }

  /// Its flick, once it has let go.
  Optional<Aim> released(double now) {
    return Optional.ofNullable(aim).filter(_ -> now >= start + PULL_SECONDS + HOLD_SECONDS);
  }

  List<Shape> shapes(double now) {
    if (aim == null || now < start) {
      return List.of();
    }
    double remaining = 1 - Math.min(1, (now - start) / PULL_SECONDS);
    double unsettled = remaining * remaining;
    Aim shown = aim.adjusted(0.25 * unsettled * Math.cos(7 * remaining), -unsettled * aim.power());
    return PullArt.taut(game.board(), game.stones(), shown);
  }

  void cancel() {
    thought.cancel(true);
  }
}
