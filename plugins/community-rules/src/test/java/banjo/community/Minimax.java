package banjo.community;

import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Sight;
import banjo.tsume.engine.State;
import banjo.tsume.game.Game;
import banjo.tsume.game.Sides;
import banjo.tsume.model.Goal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// The length of a mate or a selfmate by its definition, over the plain referee.
final class Minimax {
  static final int NONE = 1000;

  private final State state;
  private final Referee referee;
  private final int mated;
  private final boolean ignoresFutile;
  private final Map<List<Long>, Integer> lengths = new HashMap<>();

  /// @param counted the length if the interposition counts
  /// @param without the length after its capture, without the captured piece
  private record Interposition(int counted, int without) {}

  Minimax(Game game) {
    var asked = game.stipulation();
    state = game.worlds().visible();
    referee = Referee.plain(state, asked.mustCheck());
    mated = Sides.number(asked.goal().mated());
    ignoresFutile = asked.goal() == Goal.MATE && !asked.countsFutile();
  }

  long[] moves() {
    var moves = new MoveList();
    referee.moves(moves);
    return moves.toArray();
  }

  /// The length, or [#NONE] if it is above the limit.
  int length(int limit) {
    var question = List.of(state.key(), (long) limit);
    Integer length = lengths.putIfAbsent(question, NONE);
    if (length == null) {
      length =
          state.turn() == mated && referee.isMated()
              ? 0
              : state.turn() == 0 ? attack(limit) : defend(limit);
      length = length > limit ? NONE : length;
      lengths.put(question, length);
    }
    return length;
  }

  /// The length if this move is played first, and counts.
  int lengthWith(long move, int limit) {
    if (limit < 1) {
      return NONE;
    }
    int victim = state.make(move);
    int length = Math.min(NONE, 1 + length(limit - 1));
    state.unmake(move, victim);
    return length;
  }

  private int attack(int limit) {
    int least = NONE;
    for (long move : limit > 0 ? moves() : new long[0]) {
      least = Math.min(least, lengthWith(move, limit));
    }
    return least;
  }

  private int defend(int limit) {
    long[] moves = moves();
    var sight = new Sight(state);
    sight.findCheck();
    int longest = moves.length == 0 ? NONE : 0;
    for (long move : moves) {
      if (longest < NONE && !(ignoresFutile && sight.blocks(move))) {
        longest = Math.max(longest, lengthWith(move, limit));
      }
    }
    var interpositions = new ArrayList<Interposition>();
    for (long move : moves) {
      if (longest < NONE && ignoresFutile && sight.blocks(move)) {
        interpositions.add(new Interposition(lengthWith(move, limit), without(move, limit)));
      }
    }
    interpositions.sort(Comparator.comparingInt(Interposition::counted));
    for (Interposition one : interpositions) {
      longest = one.without() <= longest ? longest : Math.max(longest, one.counted());
    }
    return longest;
  }

  private int without(long interposition, int limit) {
    int least = NONE;
    state.make(interposition);
    for (long capture : moves()) {
      if (Ply.to(capture) == Ply.to(interposition)) {
        int victim = state.make(capture);
        int slot = state.rules().slots().of(victim);
        int gained = Ply.reborn(capture) == 0 || state.rules().rebearsCaptor() ? 1 : 0;
        state.hold(0, slot, -gained);
        least = referee.inCheck(1) ? Math.min(least, length(limit)) : least;
        state.hold(0, slot, gained);
        state.unmake(capture, victim);
      }
    }
    state.unmake(interposition, 0);
    return least;
  }
}
