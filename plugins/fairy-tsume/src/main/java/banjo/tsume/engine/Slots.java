package banjo.tsume.engine;

import java.util.ArrayList;
import java.util.List;

/// Numbers the different pieces that a hand can hold, so that a set of them is one long. Slots 1 to
/// 7 are always the ordinary rook, bishop, gold, silver, knight, lance and pawn.
public final class Slots {
  static final int LIMIT = 64;

  private final int[] cells;
  private final byte[] slots = new byte[Cell.STONE];

  /// @param marks the sorts of piece that occur: 0 first, then [Cell#NEUTRAL] or hidden bits
  Slots(Kinds kinds, List<Integer> marks) {
    var found = new ArrayList<Integer>();
    for (int mark : marks) {
      for (int kind = 0; kind < kinds.count(); kind++) {
        int held = mark | kinds.unpromoted(kind);
        if (!found.contains(held)) {
          found.add(held);
        }
        byte slot = (byte) found.indexOf(held);
        for (int side = 0; side < 2; side++) {
          slots[mark | kind | Cell.owner(side)] = slot;
          slots[mark | kind | Cell.owner(side) | Cell.ROYAL] = slot;
        }
      }
    }
    cells = found.stream().mapToInt(Integer::intValue).toArray();
  }

  public int count() {
    return cells.length;
  }

  /// The slot that a captured piece goes to.
  public int of(int cell) {
    return slots[cell];
  }

  /// The piece that a side drops from a slot.
  public int cell(int slot, int side) {
    return cells[slot] | Cell.owner(side);
  }
}
