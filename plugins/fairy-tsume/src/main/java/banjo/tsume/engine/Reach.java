package banjo.tsume.engine;

import banjo.api.fairy.Position;
import banjo.api.fairy.Way;
import java.util.Arrays;

/// Lists the squares that a set of powers reaches from a square. Moves, attacks between given
/// pieces and the pictures on screen all come from here.
final class Reach {
  private final State state;
  private final Position position;
  private int[] targets = new int[4];
  private int count;

  /// @param position what a kind that computes its reach gets to see
  Reach(State state, Position position) {
    this.state = state;
    this.position = position;
  }

  /// Lists the targets, whatever stands on them, each once.
  ///
  /// @return how many there are
  int list(int from, int facing, long powers) {
    count = 0;
    Ways ways = state.rules.ways[facing];
    for (long left = powers; left != 0; left &= left - 1) {
      int kind = Long.numberOfTrailingZeros(left);
      for (int leap : ways.leaps[kind]) {
        add(from + (leap >> Ways.FLAG_BITS), leap);
      }
      for (int ride : ways.rides[kind]) {
        ride(from, ride);
      }
      for (int hop : ways.hops[kind]) {
        hop(from, hop);
      }
      if ((state.rules.kinds.computers >> kind & 1) != 0) {
        compute(from, kind);
      }
    }
    // No kind of shogi reaches a square in two ways.
    if (Long.bitCount(powers) > 1 || powers >>> Kinds.SHOGI != 0) {
      mergeRepeats();
    }
    return count;
  }

  int square(int index) {
    return targets[index] >> Ways.FLAG_BITS;
  }

  /// The flags of the ways to a target.
  int uses(int index) {
    return targets[index] & (Ways.MOVES | Ways.CAPTURES);
  }

  boolean moves(int index) {
    return (targets[index] & Ways.MOVES) != 0;
  }

  boolean captures(int index) {
    return (targets[index] & Ways.CAPTURES) != 0;
  }

  /// Whether the targets listed last allow a capture on a square.
  boolean capturesOn(int square) {
    for (int i = 0; i < count; i++) {
      if (square(i) == square) {
        return captures(i);
      }
    }
    return false;
  }

  private void ride(int from, int way) {
    int delta = way >> Ways.FLAG_BITS;
    int to = from;
    do {
      to += delta;
      add(to, way);
    } while (state.cells[to] == 0);
  }

  private void hop(int from, int way) {
    int delta = way >> Ways.FLAG_BITS;
    int hurdle = Attacks.firstOccupied(state.cells, from, delta);
    if (state.cells[hurdle] == Cell.WALL) {
      return;
    }
    if ((way & Ways.RIDES_ON) != 0) {
      ride(hurdle, way);
    } else {
      add(hurdle + delta, way);
    }
  }

  private void compute(int from, int kind) {
    for (Way way : state.rules.kinds.get(kind).ways()) {
      if (way instanceof Way.Computed(Way.Targets function, Way.Use use)) {
        try {
          function.list(position, from, to -> add(Math.max(to, 0), Ways.flags(use)));
        } catch (RuntimeException | LinkageError e) {
          throw RuleFault.of(state.rules.kinds.get(kind).id(), e);
        }
      }
    }
  }

  private void add(int square, int way) {
    if (state.cells[square] < Cell.STONE) {
      if (count == targets.length) {
        targets = Arrays.copyOf(targets, count * 2);
      }
      targets[count++] = square << Ways.FLAG_BITS | (way & (Ways.MOVES | Ways.CAPTURES));
    }
  }

  private void mergeRepeats() {
    Arrays.sort(targets, 0, count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (kept > 0 && square(kept - 1) == square(i)) {
        targets[kept - 1] |= targets[i];
      } else {
        targets[kept++] = targets[i];
      }
    }
    count = kept;
  }
}
