package banjo.tsume.engine;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A cursor over sets of worlds. Its moves are the moves as the players see them.
public final class WorldsCursor implements Cursor {
  private final boolean mustCheck;
  private final List<Level> levels = new ArrayList<>();

  private static final class Level {
    final Worlds worlds;
    @Nullable Branches branches;

    Level(Worlds worlds) {
      this.worlds = worlds;
    }
  }

  public WorldsCursor(Worlds worlds, boolean mustCheck) {
    this.mustCheck = mustCheck;
    levels.add(new Level(worlds));
  }

  /// Takes a visible piece out of a side's hand, until the last move is taken back.
  public void setAside(int side, int slot) {
    levels.set(levels.size() - 1, new Level(worlds().withoutHeld(side, slot)));
  }

  public Worlds worlds() {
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

  /// A move mates if it mates in some world, and does so in every world in which it may be played.
  /// Few moves pass the first test, which is the quicker.
  @Override
  public void mates(MoveList out) {
    var referee = new Referee(worlds().visible(), mustCheck);
    State state = referee.state();
    var mates = new LinkedHashSet<Long>();
    var moves = new MoveList();
    worlds()
        .all(
            state,
            _ -> {
              moves.truncate(0);
              referee.mates(moves);
              for (int i = 0; i < moves.size(); i++) {
                mates.add(Branches.seen(state, moves.get(i)));
              }
              return true;
            });
    worlds().all(state, _ -> !mates.isEmpty() && strikeOut(mates, referee, moves));
    mates.forEach(out::add);
  }

  /// Takes out the moves that may be played in the referee's world and do not mate there.
  private static boolean strikeOut(Set<Long> mates, Referee referee, MoveList moves) {
    State state = referee.state();
    moves.truncate(0);
    referee.moves(moves);
    for (int i = 0; i < moves.size(); i++) {
      long seen = Branches.seen(state, moves.get(i));
      if (mates.contains(seen)) {
        int victim = state.make(moves.get(i));
        if (!referee.isMated()) {
          mates.remove(seen);
        }
        state.unmake(moves.get(i), victim);
      }
    }
    return true;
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
