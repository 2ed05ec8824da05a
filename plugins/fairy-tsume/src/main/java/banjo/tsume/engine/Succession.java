package banjo.tsume.engine;

import java.util.BitSet;

/// Works out the worlds that follow one move as the players see it.
final class Succession {
  private final Worlds worlds;
  private final Rules rules;
  private final long seen;
  private final Referee referee;
  private final State state;
  private final MoveList moves = new MoveList();
  private final int[] row;

  Succession(Worlds worlds, boolean mustCheck, long seen) {
    this.worlds = worlds;
    this.seen = seen;
    rules = worlds.rules();
    state = worlds.visible();
    referee = new Referee(state, mustCheck);
    row = new int[worlds.width()];
  }

  /// @param legalIn the worlds in which the move may be played; at least one
  Worlds from(BitSet legalIn) {
    var next = new WorldSet(row.length, legalIn.cardinality());
    int last = 0;
    for (int world = legalIn.nextSetBit(0); world >= 0; world = legalIn.nextSetBit(world + 1)) {
      listMeanings(world);
      for (int i = 0; i < moves.size(); i++) {
        boolean captured = fillRow(world, moves.get(i));
        if (captured || !Ply.isAsPlayed(seen)) {
          next.add(row);
        } else {
          next.append(row);
        }
      }
      last = world;
    }
    // What can be seen is the same in every world, so any one gives it.
    worlds.enter(state, last, 1);
    state.make(moves.get(moves.size() - 1));
    for (int secret : row) {
      Secrets.apply(state, secret, worlds.rest(), -1);
    }
    return Worlds.of(state, worlds.rest(), row.length, next.rows());
  }

  /// Lists the moves of one world that look like the move seen.
  private void listMeanings(int world) {
    moves.truncate(0);
    if (Ply.isAsPlayed(seen) && (rules.rebirth == null || rules.rebearsCaptor)) {
      moves.add(seen);
      return;
    }
    worlds.enter(state, world, 1);
    referee.moves(moves);
    int kept = 0;
    for (int i = 0; i < moves.size(); i++) {
      if (Branches.seen(state, moves.get(i)) == seen) {
        moves.set(kept++, moves.get(i));
      }
    }
    moves.truncate(kept);
    worlds.enter(state, world, -1);
  }

  /// Returns whether a hidden piece is captured.
  private boolean fillRow(int world, long move) {
    boolean captured = false;
    int side = worlds.turn();
    int dropped =
        Ply.isDrop(move) ? Secrets.inHand(side, rules.slots.cell(Ply.slot(move), side)) : 0;
    for (int i = 0; i < row.length; i++) {
      int secret = worlds.secret(world, i);
      captured |= Secrets.square(secret) == Ply.to(move);
      if (secret == dropped) {
        row[i] = Secrets.onBoard(Ply.to(move), Secrets.cell(secret));
        dropped = 0;
      } else {
        row[i] = moved(secret, move, side);
      }
    }
    return captured;
  }

  private int moved(int secret, long move, int side) {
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
        ? Secrets.inHand(side, rules.slots.cell(rules.slots.of(cell), side))
        : Secrets.onBoard(Ply.reborn(move), rules.rebornVictim(cell));
  }
}
