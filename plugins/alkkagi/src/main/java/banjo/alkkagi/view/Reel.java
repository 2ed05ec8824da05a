package banjo.alkkagi.view;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.art.FlickArt;
import banjo.alkkagi.match.Game;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Shape;
import java.util.List;

/// A whole game as film. A position counts flicks: 0 is the start, and 2.5 is halfway through the
/// third.
final class Reel {
  private final List<Game> history;
  private double position;
  private double target;
  private double rate = 1;
  private double clock;

  /// A reel that stands at the end of the game.
  Reel(Game game) {
    history = game.history();
    seek(length());
  }

  int length() {
    return history.size() - 1;
  }

  double position() {
    return position;
  }

  boolean running() {
    return position < target;
  }

  /// The game after the flick in view.
  Game game() {
    return history.get((int) Math.ceil(position));
  }

  void seek(double position) {
    this.position = Math.clamp(position, 0, length());
    target = this.position;
  }

  /// Runs from one position to another, at so many times the real speed.
  void run(double from, double to, double rate, double now) {
    seek(from);
    target = Math.min(to, length());
    this.rate = rate;
    clock = now;
  }

  void tick(double now) {
    if (running()) {
      double seconds = new FlickArt(history.get((int) position + 1)).length();
      double next = position + Math.max(0, now - clock) * rate / seconds;
      position = Math.min(next, Math.min(target, Math.floor(position) + 1));
      clock = now;
    }
  }

  List<Stone> stones() {
    if (atRest()) {
      return game().stones();
    }
    var art = new FlickArt(game());
    return art.stones(position % 1 * art.length());
  }

  List<Shape> shapes(boolean calm) {
    if (atRest()) {
      return BoardArt.stones(game().stones());
    }
    var art = new FlickArt(game());
    return art.shapes(position % 1 * art.length(), calm);
  }

  private boolean atRest() {
    return position % 1 == 0;
  }
}
