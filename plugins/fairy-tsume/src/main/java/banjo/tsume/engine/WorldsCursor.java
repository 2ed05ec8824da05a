package banjo.tsume.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A cursor over sets of worlds. Its moves are the moves as the players see them.
final class WorldsCursor implements Cursor {
  private final boolean mustCheck;
  private final List<Level> levels = new ArrayList<>();

  private static final class Level {
    final Worlds worlds;
    @Nullable Branches branches;

    Level(Worlds worlds) {
      this.worlds = worlds;
    }
  }

  WorldsCursor(Worlds worlds, boolean mustCheck) {
    this.mustCheck = mustCheck;
    levels.add(new Level(worlds));
  }

  private Worlds worlds() {
    return levels.getLast().worlds;
  }

  private Branches branches() {
    Level level = levels.getLast();
    if (level.branches == null) {
      level.branches = Branches.of(level.worlds, mustCheck);
    }
    return level.branches;
  }

  @Override
  public boolean isCostly() {
    return true;
  }

  @Override
  public boolean holdsAny(int side) {
    State state = worlds().visible();
    return worlds().all(state, _ -> state.held[side] != 0);
  }

  @Override
  public int turn() {
    return worlds().turn();
  }

  @Override
  public void moves(MoveList out) {
    for (long move : branches().moves()) {
      out.add(move);
    }
  }

  @Override
  public void make(long move) {
    levels.add(new Level(branches().after(move)));
  }

  @Override
  public void unmake() {
    levels.removeLast();
  }

  @Override
  public boolean isMated() {
    var referee = new Referee(worlds().visible(), mustCheck);
    return worlds().all(referee.state(), _ -> referee.isMated());
  }

  @Override
  public long key() {
    return worlds().key();
  }
}
