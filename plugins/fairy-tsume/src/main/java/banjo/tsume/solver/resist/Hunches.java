package banjo.tsume.solver.resist;

import banjo.tsume.engine.Cell;
import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Sight;
import banjo.tsume.engine.State;

/// Says which moves to try first. A wrong hunch costs time, and never changes an answer.
final class Hunches {
  private final State state;
  private final Sight sight;
  private int[] ranks = {};

  /// The board that the sight surrounded last.
  private long surrounded;

  Hunches(State state, Sight sight) {
    this.state = state;
    this.sight = sight;
  }

  /// Sorts the defences, the likeliest to escape first: captures, flights, interpositions, and
  /// drops from the king outwards, the cheapest first.
  ///
  /// @param inCheck if not, there are hundreds of drops, and they are not worth sorting
  void sortDefences(MoveList moves, boolean inCheck) {
    if (ranks.length < moves.size()) {
      ranks = new int[2 * moves.size()];
    }
    for (int i = 0; i < moves.size(); i++) {
      long move = moves.get(i);
      int rank = inCheck || !Ply.isDrop(move) ? rank(move) : Integer.MAX_VALUE;
      int at = i;
      for (; at > 0 && ranks[at - 1] > rank; at--) {
        ranks[at] = ranks[at - 1];
        moves.set(at, moves.get(at - 1));
      }
      ranks[at] = rank;
      moves.set(at, move);
    }
  }

  private int rank(long move) {
    if (Ply.isDrop(move)) {
      return (distance(move) + 2) * Long.SIZE - Ply.slot(move);
    }
    boolean royal = Cell.isRoyal(state.cell(Ply.from(move)));
    return captures(move) ? (royal ? 1 : 0) : royal ? 2 : 3;
  }

  /// How hard the goal looks after a move whose position has not been searched: about how many
  /// defences it takes.
  int difficulty(long move) {
    if (state.turn() == 1) {
      return captures(move) ? 2 : 1;
    }
    if (surrounded != state.boardKey()) {
      surrounded = state.boardKey();
      sight.surround();
    }
    int defences = sight.flightsAfter(move) + (sight.guards(1, Ply.to(move)) ? 1 : 0);
    boolean mayInterpose = state.held(1) != 0 && distance(move) > 1;
    return 1 + 3 * defences / 2 + (mayInterpose ? 1 : 0) + (declines(move) ? 2 : 0);
  }

  private boolean captures(long move) {
    return state.cell(Ply.to(move)) != 0;
  }

  private boolean declines(long move) {
    int from = Ply.from(move);
    return !Ply.isDrop(move)
        && !Ply.promotes(move)
        && state.rules().mayPromote(state.cell(from), 0, from, Ply.to(move));
  }

  /// How far from the defender's king a move lands.
  private int distance(long move) {
    return state.royalCount(1) == 0 ? 0 : sight.distance(Ply.to(move), state.royal(1, 0));
  }
}
