package banjo.tsume.solver.help;

import banjo.tsume.engine.Branches;
import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Worlds;
import java.util.List;

/// The positions after each first move, where pieces are hidden. Such positions are too large to
/// keep by the layer.
final class Openings implements Frontier {
  private final Branches branches;
  private final long[] moves;
  private final boolean mustCheck;

  Openings(Worlds start, boolean mustCheck) {
    this.mustCheck = mustCheck;
    branches = Branches.of(start, mustCheck);
    moves = branches.moves();
  }

  @Override
  public int depth() {
    return 1;
  }

  @Override
  public int size() {
    return moves.length;
  }

  @Override
  public Cursor at(int member, int index) {
    return Cursor.at(branches.after(moves[index]), mustCheck);
  }

  @Override
  public void mark(List<Integer> indexes, int left, Route route) {
    indexes.forEach(index -> route.add(at(0, index).key(), left));
  }
}
