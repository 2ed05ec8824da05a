package banjo.tsume.solver.resist;

import banjo.tsume.engine.Branches;
import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Sight;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Play over sets of worlds. An interposition can be futile only if its piece is seen, since only
/// such a piece can be set aside.
final class HiddenPlay implements Play {
  private final boolean mustCheck;
  private final boolean triesBlocks;
  private final List<Level> levels = new ArrayList<>();

  private static final class Level {
    final Worlds worlds;
    final long reachedBy;
    @Nullable Branches branches;

    Level(Worlds worlds, long reachedBy) {
      this.worlds = worlds;
      this.reachedBy = reachedBy;
    }
  }

  HiddenPlay(Worlds worlds, Stipulation asked) {
    mustCheck = asked.mustCheck();
    triesBlocks = Play.ignoresFutile(asked);
    levels.add(new Level(worlds, 0));
  }

  private Worlds now() {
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
  public Hands hands() {
    return Hands.NONE;
  }

  @Override
  public int worlds() {
    return now().count();
  }

  @Override
  public int turn() {
    return now().turn();
  }

  @Override
  public void moves(MoveList out) {
    out.truncate(0);
    long[] moves = branches().moves();
    if (triesBlocks && turn() == 1) {
      markBlocks(moves);
    }
    for (long move : moves) {
      out.add(move);
    }
    long last = levels.getLast().reachedBy;
    if (Play.blocks(last) && now().visible().cell(Ply.to(last)) != 0) {
      for (long move : moves) {
        if (Ply.to(move) == Ply.to(last)
            && (mustCheck || everywhere(branches().after(move), world -> world.inCheck(1)))) {
          out.add(move | TRIAL);
        }
      }
    }
  }

  /// Marks the moves that interpose in some world.
  private void markBlocks(long[] moves) {
    State state = now().visible();
    var sight = new Sight(state);
    now()
        .all(
            state,
            _ -> {
              int gap = sight.findCheck();
              for (int i = 0; gap > 0 && i < moves.length; i++) {
                moves[i] |= sight.blocks(moves[i]) ? BLOCKS : 0;
              }
              return true;
            });
  }

  private boolean everywhere(Worlds worlds, Predicate<Referee> test) {
    var referee = new Referee(worlds.visible(), mustCheck);
    return worlds.all(referee.state(), _ -> test.test(referee));
  }

  @Override
  public boolean mayDrop() {
    return true;
  }

  @Override
  public void make(long move) {
    Worlds after = branches().after(Play.plain(move));
    if (Play.isTrial(move) && Play.goesToHand(move, after.rules())) {
      after = after.withoutHeld(0, after.rules().slots().of(now().visible().cell(Ply.to(move))));
    }
    levels.add(new Level(after, move));
  }

  @Override
  public void unmake() {
    levels.removeLast();
  }

  @Override
  public boolean isMated() {
    return everywhere(now(), Referee::isMated);
  }

  @Override
  public boolean attackerHoldsPieces() {
    return now().world(0).held(0) != 0;
  }

  @Override
  public void identify(Branch branch) {
    branch.key = now().key() ^ Play.salt(levels.getLast().reachedBy);
  }

  @Override
  public void foresee(Branch branch) {
    make(branch.move);
    identify(branch);
    unmake();
  }
}
