package banjo.alkkagi.opponent;

import banjo.alkkagi.match.Game;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import java.util.List;

/// What a position is worth to one side, in stones.
final class Appraisal {
  private static final double WIN = 5;

  /// What a stone loses by standing on the very edge rather than in the middle.
  private static final double EDGE = 0.15;

  /// What it is worth to be on move with an opposing stone at point-blank range.
  private static final double SITTER = 0.6;

  /// What it is worth to move again.
  private static final double TEMPO = 0.5;

  private Appraisal() {}

  static double of(Game game, Side side) {
    double size = game.board().size();
    double worth = 0;
    for (Stone stone : game.stones()) {
      if (!stone.out()) {
        // A heavy stone is harder to knock off, and hits harder.
        double value = Math.sqrt(Math.sqrt(stone.kind().mass())) - EDGE * exposure(stone, size);
        worth += stone.side() == side ? value : -value;
      }
    }
    if (game.result().isPresent()) {
      return worth + (game.result().get().winner() == side ? WIN : -WIN);
    }
    double initiative = TEMPO / 2 + SITTER * Math.max(0, 1 - closest(game.stones()) / (0.6 * size));
    return worth + (game.turn() == side ? initiative : -initiative);
  }

  /// From 0 in the middle of the board to 1 on its edge.
  private static double exposure(Stone stone, double size) {
    double x = Math.abs(2 * stone.place().x() / size - 1);
    double y = Math.abs(2 * stone.place().y() / size - 1);
    return Math.max(x * x, y * y);
  }

  /// The least distance between stones of different sides.
  private static double closest(List<Stone> stones) {
    double least = Double.POSITIVE_INFINITY;
    for (Stone black : stones) {
      if (black.side() == Side.BLACK && !black.out()) {
        for (Stone white : stones) {
          if (white.side() == Side.WHITE && !white.out()) {
            least = Math.min(least, Search.squaredDistance(black, white));
          }
        }
      }
    }
    return Math.sqrt(least);
  }
}
