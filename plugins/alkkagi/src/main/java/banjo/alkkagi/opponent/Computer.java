package banjo.alkkagi.opponent;

import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Formation;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Placement;
import banjo.api.alkkagi.Side;
import java.util.List;
import java.util.Random;

/// A computer player.
///
/// @param random the source of its slips and whims
public record Computer(Level level, Random random) {
  /// Stands a side's stones. Only the easy level bunches them, or leaves them near an edge.
  public Placement place(Placement placement, Side side) {
    List<Formation> liked =
        level == Level.EASY
            ? List.of(Formation.values())
            : List.of(Formation.ROW, Formation.ZIGZAG, Formation.WEDGE, Formation.CRANE);
    Formation formation = liked.get(random.nextInt(liked.size()));
    return placement.arranged(side, formation.places(placement.count(side)));
  }

  /// Its flick for the side to move, slip included. Both sides must have stones.
  public Aim flick(Game game) {
    return level.slipped(new Search(game, level, random).best().aim(), random);
  }
}
