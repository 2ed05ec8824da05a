package banjo.tsume.solver.resist;

import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Slots;
import banjo.tsume.engine.State;

/// Packs both hands into one long, so that more is better for the attacker in every field: how many
/// of a piece he holds, and how many the defender lacks. A mate then holds for all hands that cover
/// the ones it needs, and an escape for all hands that its own cover.
final class Hands {
  /// No fields at all, for where a fuller hand need not be a better one.
  static final Hands NONE = new Hands(new int[0]);

  /// By slot and side: the lowest bit of the field.
  private final long[] units;

  /// By the number of a field's lowest bit, and of the spare bit above it: the field.
  private final long[] fields = new long[Long.SIZE];

  /// The spare bit above each field, which takes the borrow of a subtraction.
  private final long spares;

  private final long[] bySide = new long[2];

  private Hands(int[] widths) {
    units = new long[2 * widths.length];
    long spare = 0;
    for (int i = 0, shift = 0; i < units.length; i++) {
      int width = widths[i / 2];
      if (width > 0) {
        units[i] = 1L << shift;
        fields[shift] = fields[shift + width] = ((1L << width) - 1) << shift;
        bySide[i % 2] |= fields[shift];
        spare |= 1L << (shift + width);
        shift += width + 1;
      }
    }
    spares = spare;
  }

  /// Fields for all the pieces of a position, or [#NONE] if they need more than a long.
  static Hands of(State state) {
    Slots slots = state.rules().slots();
    int[] totals = new int[slots.count()];
    for (int square = state.nextPiece(-1); square >= 0; square = state.nextPiece(square)) {
      totals[slots.of(state.cell(square))] += Cell.isRoyal(state.cell(square)) ? 0 : 1;
    }
    int[] widths = new int[totals.length];
    int bits = 0;
    for (int slot = 0; slot < totals.length; slot++) {
      int total = totals[slot] + state.count(0, slot) + state.count(1, slot);
      widths[slot] = Integer.SIZE - Integer.numberOfLeadingZeros(total);
      bits += total == 0 ? 0 : 2 * (widths[slot] + 1);
    }
    return bits < Long.SIZE ? new Hands(widths) : NONE;
  }

  long pack(State state) {
    long hands = bySide[1];
    for (int i = 0; i < units.length; i++) {
      hands += state.count(i % 2, i / 2) * gain(i % 2, i / 2);
    }
    return hands;
  }

  /// What to add when a side gains a piece.
  long gain(int side, int slot) {
    return side == 0 ? units[2 * slot] : -units[2 * slot + 1];
  }

  /// The best hands that there are for the attacker. The worst are 0.
  long best() {
    return bySide[0] | bySide[1];
  }

  /// Whether the first hands are at least as good for the attacker in every field.
  boolean covers(long hands, long other) {
    return (((hands | spares) - other) & spares) == spares;
  }

  long higher(long one, long other) {
    return one ^ ((one ^ other) & fieldsBelow(one, other));
  }

  long lower(long one, long other) {
    return other ^ ((one ^ other) & fieldsBelow(one, other));
  }

  private long fieldsBelow(long one, long other) {
    long found = 0;
    for (long bits = ~((one | spares) - other) & spares; bits != 0; bits &= bits - 1) {
      found |= fields[Long.numberOfTrailingZeros(bits)];
    }
    return found;
  }

  /// Takes a move's change out of a bound that holds after it, as far as the field goes.
  long before(long bound, long change) {
    if (change == 0) {
      return bound;
    }
    long field = fields[Long.numberOfTrailingZeros(change)];
    return (bound & field) == (change > 0 ? 0 : field) ? bound : bound - change;
  }

  /// The bound to begin with when every move of a side fails: it must still lack each piece that it
  /// lacks now, since that piece would give it a move that has not been tried.
  long stillLacking(int side, long hands) {
    return side == 0
        ? best() & ~fieldsBelow(hands & bySide[0], unitsOf(0))
        : bySide[1] & ~fieldsBelow(hands, bySide[1]);
  }

  private long unitsOf(int side) {
    return bySide[side] & ~(bySide[side] << 1);
  }
}
