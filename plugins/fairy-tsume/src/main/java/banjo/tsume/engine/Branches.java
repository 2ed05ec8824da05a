package banjo.tsume.engine;

import java.util.LinkedHashMap;
import java.util.Map;

/// Plays every move in every world, and sorts the outcomes by what the players would see.
public final class Branches {
  private final Worlds worlds;
  private final State state;
  private final Map<Long, Branch> branches = new LinkedHashMap<>();
  private final int[] row;

  /// The worlds in which a seen move may be played, after it.
  private record Branch(State visible, WorldSet worlds) {}

  private Branches(Worlds worlds) {
    this.worlds = worlds;
    state = worlds.visible();
    row = new int[worlds.width()];
  }

  /// The outcome of each move that may be played in some world.
  public static Branches of(Worlds worlds, boolean mustCheck) {
    var branches = new Branches(worlds);
    var referee = new Referee(branches.state, mustCheck);
    var moves = new MoveList();
    for (int world = 0; world < worlds.count(); world++) {
      worlds.enter(branches.state, world, 1);
      moves.truncate(0);
      referee.moves(moves);
      for (int i = 0; i < moves.size(); i++) {
        branches.add(world, moves.get(i));
      }
      worlds.enter(branches.state, world, -1);
    }
    return branches;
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
    Branch branch = branches.get(seen);
    if (branch == null) {
      throw new IllegalArgumentException("not a move of these worlds");
    }
    return Worlds.of(branch.visible().copy(), worlds.rest(), row.length, branch.worlds().rows());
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

  private void add(int world, long move) {
    long seen = seen(state, move);
    boolean dropped = false;
    for (int i = 0; i < row.length; i++) {
      int secret = worlds.secret(world, i);
      if (!dropped && isDropped(secret, move)) {
        dropped = true;
        row[i] = Secrets.onBoard(Ply.to(move), Secrets.cell(secret));
      } else {
        row[i] = moved(secret, move);
      }
    }
    Branch branch = branches.get(seen);
    if (branch == null) {
      State visible = state.copy();
      visible.make(move);
      for (int secret : row) {
        Secrets.apply(visible, secret, worlds.rest(), -1);
      }
      branch = new Branch(visible, new WorldSet(row.length));
      branches.put(seen, branch);
    }
    branch.worlds().add(row);
  }

  private boolean isDropped(int secret, long move) {
    return Ply.isDrop(move)
        && secret == Secrets.inHand(state.turn, state.rules.slots.cell(Ply.slot(move), state.turn));
  }

  private int moved(int secret, long move) {
    Rules rules = state.rules;
    int square = Secrets.square(secret);
    int cell = Secrets.cell(secret);
    if (square == Ply.from(move)) {
      return Secrets.onBoard(
          state.landing(move), Ply.promotes(move) ? rules.kinds.promoted(cell) : cell);
    }
    if (square != Ply.to(move)) {
      return secret;
    }
    return Ply.reborn(move) == 0 || rules.rebearsCaptor
        ? Secrets.inHand(state.turn, rules.slots.cell(rules.slots.of(cell), state.turn))
        : Secrets.onBoard(Ply.reborn(move), rules.rebornVictim(cell));
  }
}
