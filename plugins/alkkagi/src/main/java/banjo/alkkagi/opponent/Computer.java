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
  /// Stands a side's stones in one of the formations that it likes.
  public Placement place(Placement placement, Side side) {
    List<Formation> liked = liked(placement, side);
    Formation formation = liked.get(random.nextInt(liked.size()));
    return placement.arranged(side, formation.places(placement.count(side)));
  }

  /// Its flick for the side to move, slip included. Both sides must have stones.
  public Aim flick(Game game) {
    return level.slipped(new Search(game, level, random).best().aim(), random);
  }

  /// Only the easy level bunches its stones for no reason, or leaves a vital one unguarded.
  private List<Formation> liked(Placement placement, Side side) {
    if (level == Level.EASY) {
      return List.of(Formation.values());
    }
    return placement.hangsOnFirstStone(side)
        ? List.of(Formation.FORTRESS)
        : List.of(Formation.ROW, Formation.ZIGZAG, Formation.WEDGE, Formation.CRANE);
  }
}
