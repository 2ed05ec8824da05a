package banjo.tsume.engine;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/// The moves that may be played in some world, as the players see them, and where each leads.
public final class Branches {
  private final Worlds worlds;
  private final boolean mustCheck;

  /// For each move, the worlds in which it may be played.
  private final Map<Long, BitSet> branches = new LinkedHashMap<>();

  private Branches(Worlds worlds, boolean mustCheck) {
    this.worlds = worlds;
    this.mustCheck = mustCheck;
  }

  /// Lists the moves of every world. Any thread may use the result.
  public static Branches of(Worlds worlds, boolean mustCheck) {
    var found = new Branches(worlds, mustCheck);
    var referee = new Referee(worlds.visible(), mustCheck);
    var moves = new MoveList();
    worlds.all(
        referee.state(),
        world -> {
          moves.truncate(0);
          referee.moves(moves);
          for (int i = 0; i < moves.size(); i++) {
            long seen = seen(referee.state(), moves.get(i));
            found.branches.computeIfAbsent(seen, _ -> new BitSet()).set(world);
          }
          return true;
        });
    return found;
  }

  /// The moves that may be played in one world, as the players see them.
  public static long[] plain(State state, boolean mustCheck) {
    var moves = new MoveList();
    new Referee(state, mustCheck).moves(moves);
    for (int i = 0; i < moves.size(); i++) {
      moves.set(i, seen(state, moves.get(i)));
    }
    return moves.toArray();
  }

  /// The moves as the players see them.
  public long[] moves() {
    return branches.keySet().stream().mapToLong(Long::longValue).toArray();
  }

  /// The worlds after one of [#moves].
  public Worlds after(long seen) {
    BitSet legalIn = branches.get(seen);
    if (legalIn == null) {
      throw new IllegalArgumentException("not a move of these worlds");
    }
    return new Succession(worlds, mustCheck, seen).from(legalIn);
  }

  /// A move of one world as the players see it.
  public static long seen(State state, long move) {
    int to = Ply.to(move);
    boolean drop = Ply.isDrop(move);
    int mover = drop ? state.rules.slots.cell(Ply.slot(move), 0) : state.cells[Ply.from(move)];
    int victim = to == Ply.from(move) ? 0 : state.cells[to];
    boolean victimSeen = victim != 0 && (victim & Cell.PLACE_HIDDEN) == 0;
    if ((mover & Cell.PLACE_HIDDEN) != 0) {
      int reborn = state.rules.rebearsCaptor ? 0 : Ply.reborn(move);
      return Ply.SECRET | (victimSeen ? Ply.withRebirth(Ply.step(0, to), reborn) : 0);
    }
    if (drop) {
      return (mover & Cell.KIND_HIDDEN) == 0
          ? move
          : Ply.KIND_HIDDEN | Ply.drop(Cell.isNeutral(mover) ? 1 : 0, to);
    }
    return victimSeen || state.rules.rebearsCaptor ? move : Ply.withRebirth(move, 0);
  }
}
