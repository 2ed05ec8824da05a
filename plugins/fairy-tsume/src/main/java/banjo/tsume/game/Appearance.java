package banjo.tsume.game;

import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Grid;
import banjo.tsume.engine.Kinds;
import banjo.tsume.engine.Secrets;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;

/// What the players see of a set of worlds. The first world serves for all, as they look alike.
final class Appearance {
  private final Worlds worlds;
  private final State state;
  private final Grid grid;
  private final Codec codec;

  Appearance(Worlds worlds) {
    this.worlds = worlds;
    state = worlds.world(0);
    grid = worlds.rules().grid();
    codec = new Codec(worlds.rules());
  }

  static boolean isSeen(int cell) {
    return Cell.isPiece(cell) && (cell & Cell.PLACE_HIDDEN) == 0;
  }

  Diagram diagram() {
    var pieces = new HashMap<Square, Piece>();
    var stones = new HashSet<Square>();
    for (int square = 0; square < grid.size(); square++) {
      if (isSeen(state.cell(square))) {
        pieces.put(grid.named(square), codec.piece(state.cell(square)));
      } else if (state.cell(square) == Cell.STONE) {
        stones.add(grid.named(square));
      }
    }
    var unseen = new ArrayList<Unseen>();
    for (int i = 0; i < worlds.width(); i++) {
      int cell = Secrets.cell(worlds.secret(0, i));
      if ((cell & Cell.PLACE_HIDDEN) != 0) {
        String kind = worlds.rules().kinds().get(cell).unpromoted().id();
        boolean kindKnown = (cell & Cell.KIND_HIDDEN) == 0;
        var side = Sides.of(Cell.facing(cell, 0));
        unseen.add(new Unseen(codec.hider(cell), side, kindKnown ? kind : null));
      }
    }
    var noDrop = worlds.rules().source().noDrop();
    return new Diagram(
        grid.board(),
        pieces,
        stones,
        noDrop,
        hand(0),
        hand(1),
        false,
        unseen,
        Sides.of(state.turn()));
  }

  private Hand hand(int side) {
    var slots = worlds.rules().slots();
    var counts = new HashMap<Held, Integer>();
    for (int slot = 0; slot < slots.count(); slot++) {
      int cell = slots.cell(slot, side);
      if ((cell & Cell.PLACE_HIDDEN) == 0 && state.count(side, slot) > 0) {
        counts.merge(codec.held(cell), state.count(side, slot), Integer::sum);
      }
    }
    if (side == 1 && worlds.rest()) {
      for (int slot = 1; slot <= Kinds.PAWN; slot++) {
        int most = mostHeld(slot);
        if (most > 0) {
          counts.put(codec.held(slots.cell(slot, 1)), most);
        }
      }
    }
    return new Hand(counts);
  }

  /// The most of a kind that the defender holds in any world. None gives him more than is left when
  /// no hidden piece is of that kind.
  private int mostHeld(int slot) {
    State other = worlds.visible();
    int bound = other.count(1, slot);
    int[] most = {0};
    worlds.all(
        other,
        _ -> {
          most[0] = Math.max(most[0], other.count(1, slot));
          return most[0] < bound;
        });
    return most[0];
  }
}
