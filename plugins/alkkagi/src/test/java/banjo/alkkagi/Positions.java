package banjo.alkkagi;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Rules;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.List;

/// Short ways to write a position.
public final class Positions {
  private Positions() {}

  public static Stone black(double x, double y) {
    return new Stone(Side.BLACK, Kind.go(Side.BLACK), new Point(x, y), false);
  }

  public static Stone white(double x, double y) {
    return new Stone(Side.WHITE, Kind.go(Side.WHITE), new Point(x, y), false);
  }

  public static Stone sized(Stone stone, double radius, double mass) {
    return new Stone(stone.side(), stone.kind().sized(radius, mass), stone.place(), false);
  }

  /// An ordinary game with Black to move.
  public static Game game(Stone... stones) {
    return new Game(Board.GO, Rules.NONE, List.of(stones), Side.BLACK);
  }
}
