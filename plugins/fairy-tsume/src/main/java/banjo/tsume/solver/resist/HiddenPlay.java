package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Sight;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.engine.WorldsCursor;
import banjo.tsume.model.Stipulation;
import java.util.Arrays;

/// Play over sets of worlds. An interposition can be futile only if its piece is seen, since only
/// such a piece can be set aside.
final class HiddenPlay implements Play {
  private final boolean mustCheck;
  private final boolean triesBlocks;
  private final WorldsCursor cursor;

  /// The moves made, after a 0 for the first position.
  private final MoveList made = new MoveList();

  HiddenPlay(Worlds worlds, Stipulation asked) {
    mustCheck = asked.mustCheck();
    triesBlocks = Play.ignoresFutile(asked);
    cursor = new WorldsCursor(worlds, mustCheck);
    made.add(0);
  }

  private Worlds now() {
    return cursor.worlds();
  }

  private long last() {
    return made.get(made.size() - 1);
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
    cursor.moves(out);
    if (triesBlocks && turn() == 1) {
      markBlocks(out);
    }
    if (Play.blocks(last()) && now().visible().cell(Ply.to(last())) != 0) {
      for (long move : out.toArray()) {
        if (Ply.to(move) == Ply.to(last()) && (mustCheck || checks(move))) {
          out.add(move | TRIAL);
        }
      }
    }
  }

  /// Marks the moves that interpose in some world.
  private void markBlocks(MoveList moves) {
    State state = now().visible();
    var sight = new Sight(state);
    now()
        .all(
            state,
            _ -> {
              int gap = sight.findCheck();
              for (int i = 0; gap > 0 && i < moves.size(); i++) {
                moves.set(i, moves.get(i) | (sight.blocks(moves.get(i)) ? BLOCKS : 0));
              }
              return true;
            });
  }

  /// Whether a move checks in every world.
  private boolean checks(long move) {
    cursor.make(move);
    var referee = new Referee(now().visible(), mustCheck);
    boolean checks = now().all(referee.state(), _ -> referee.inCheck(1));
    cursor.unmake();
    return checks;
  }

  @Override
  public boolean mayDrop() {
    return true;
  }

  @Override
  public void make(long move) {
    Worlds before = now();
    cursor.make(Play.plain(move));
    if (Play.isTrial(move) && Play.goesToHand(move, before.rules())) {
      cursor.setAside(0, before.rules().slots().of(before.visible().cell(Ply.to(move))));
    }
    made.add(move);
  }

  @Override
  public void unmake() {
    cursor.unmake();
    made.truncate(made.size() - 1);
  }

  @Override
  public long[] line() {
    return Arrays.copyOfRange(made.toArray(), 1, made.size());
  }

  @Override
  public boolean isMated() {
    return cursor.isMated();
  }

  @Override
  public boolean attackerHoldsPieces() {
    return cursor.holdsAny(0);
  }

  @Override
  public void identify(Branch branch) {
    branch.key = cursor.key() ^ Play.salt(last());
  }

  @Override
  public void foresee(Branch branch) {
    make(branch.move);
    identify(branch);
    unmake();
  }
}
