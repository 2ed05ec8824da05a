package banjo.tsume.solver.resist;

import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Kinds;
import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Sight;
import banjo.tsume.engine.Slots;
import banjo.tsume.engine.State;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Stipulation;

/// Play in which nothing is hidden.
final class OpenPlay implements Play {
  private final Referee referee;
  private final State state;
  private final Slots slots;
  private final Sight sight;
  private final Hands hands;
  private final boolean triesBlocks;
  private final boolean mustCheck;

  /// For each move made: the hands before it, its victim and the move.
  private final MoveList made = new MoveList();

  private long held;
  private boolean mayDrop;

  OpenPlay(Referee referee, Stipulation asked) {
    this.referee = referee;
    state = referee.state();
    slots = state.rules().slots();
    sight = new Sight(state);
    mustCheck = asked.mustCheck();
    triesBlocks = Play.ignoresFutile(asked);
    // An emptier hand can be the better one where it leaves the defender with no move, or turns a
    // check by a dropped pawn into a forbidden mate.
    boolean fullerIsBetter =
        asked.goal() == Goal.MATE
            && mustCheck
            && state.rules().handsOnlyHelp()
            && sight.dropsOnlyBlock();
    hands = fullerIsBetter ? Hands.of(state) : Hands.NONE;
    held = hands.pack(state);
  }

  @Override
  public Hands hands() {
    return hands;
  }

  @Override
  public int worlds() {
    return 1;
  }

  @Override
  public boolean attackerHoldsPieces() {
    return state.held(0) != 0;
  }

  @Override
  public int turn() {
    return state.turn();
  }

  @Override
  public void moves(MoveList out) {
    int start = out.size();
    referee.moves(out);
    mayDrop = true;
    if (state.turn() == 1) {
      int gap = sight.findCheck();
      mayDrop = gap != 0;
      for (int i = start; triesBlocks && gap > 0 && i < out.size(); i++) {
        out.set(i, out.get(i) | (sight.blocks(out.get(i)) ? BLOCKS : 0));
      }
      if (gap > 0) {
        sort(out, start);
      }
    } else if (Play.blocks(last())) {
      for (int i = start, end = out.size(); i < end; i++) {
        if (Ply.to(out.get(i)) == Ply.to(last()) && (mustCheck || checks(out.get(i)))) {
          out.add(out.get(i) | TRIAL);
        }
      }
    }
  }

  /// Puts the defender's drops last, the nearest to his king and the cheapest first.
  private void sort(MoveList out, int start) {
    int size = out.size() - start;
    if (ranks.length < size) ranks = new int[2 * size];
    for (int i = 0; i < size; i++) {
      long move = out.get(start + i);
      int d = sight.distance(Ply.to(move), state.royal(1, 0));
      int rank =
          Ply.isDrop(move)
              ? 10000 + (Tune.FAR == 1 ? -d : d) * 64 - Ply.slot(move) * Tune.CHEAP
              : Play.blocks(move) ? d : 0;
      int at = i;
      for (; at > 0 && ranks[at - 1] > rank; at--) {
        ranks[at] = ranks[at - 1];
        out.set(start + at, out.get(start + at - 1));
      }
      ranks[at] = rank;
      out.set(start + at, move);
    }
  }

  private int[] ranks = {};

  private long last() {
    return made.size() == 0 ? 0 : made.get(made.size() - 1);
  }

  private boolean checks(long move) {
    int victim = state.make(move);
    boolean checks = referee.inCheck(1);
    state.unmake(move, victim);
    return checks;
  }

  @Override
  public void ruleOutMates(MoveList moves) {
    // A rule that prefers moves may forbid the king's flight.
    if (state.rules().handsOnlyHelp()) {
      sight.flagFlights(moves, NO_MATE);
    }
  }
  private long surrounded;

  @Override
  public boolean mayDrop() {
    return mayDrop;
  }

  @Override
  public void make(long move) {
    made.add(held);
    held += change(move);
    int victim = state.make(Play.plain(move));
    if (Play.isTrial(move) && Play.goesToHand(move, state.rules())) {
      state.hold(0, slots.of(victim), -1);
    }
    made.add(victim);
    made.add(move);
  }

  @Override
  public void unmake() {
    int top = made.size() - 3;
    held = made.get(top);
    int victim = (int) made.get(top + 1);
    long move = made.get(top + 2);
    made.truncate(top);
    if (Play.isTrial(move) && Play.goesToHand(move, state.rules())) {
      state.hold(0, slots.of(victim), 1);
    }
    state.unmake(Play.plain(move), victim);
  }

  /// What a move adds to the packed hands.
  private long change(long move) {
    if (hands == Hands.NONE) {
      return 0;
    }
    if (Ply.isDrop(move)) {
      return -hands.gain(state.turn(), Ply.slot(move));
    }
    int victim = Ply.to(move) == Ply.from(move) ? 0 : state.cell(Ply.to(move));
    return victim != 0 && !Play.isTrial(move) && Play.goesToHand(move, state.rules())
        ? hands.gain(state.turn(), slots.of(victim))
        : 0;
  }

  @Override
  public boolean isMated() {
    return referee.isMated();
  }

  @Override
  public void identify(Branch branch) {
    branch.key = (hands == Hands.NONE ? state.key() : state.boardKey()) ^ Play.salt(last());
    branch.hands = held;
  }

  @Override
  public void foresee(Branch branch) {
    long move = branch.move;
    if (hands == Hands.NONE) {
      make(move);
      identify(branch);
      unmake();
    } else {
      branch.key = state.boardKeyAfter(move) ^ Play.salt(move);
      branch.hands = held + change(move);
    }
  }

  @Override
  public int defenceRank(long move) {
    boolean king = Cell.isRoyal(state.cell(Ply.from(move))), cap = state.cell(Ply.to(move)) != 0;
    return Tune.C == 2 ? (cap ? 0 : king ? 1 : 2) : Tune.C == 3 ? (cap ? (king ? 1 : 0) : king ? 2 : 3) : (cap ? (king ? 0 : 1) : king ? 2 : 3);
  }

  @Override
  public int toll(long move) {
    int to = Ply.to(move), from = Ply.from(move);
    if (state.turn() == 1) {
      return state.cell(to) != 0 ? Tune.TDC : Cell.isRoyal(state.cell(from)) ? Tune.TDK : 0;
    }
    if (from == 0) return Tune.TFAR * Math.max(0, Math.min(3, sight.distance(to, state.royal(1, 0)) - 2));
    int cell = state.cell(from);
    if (!Ply.promotes(move) && state.rules().mayPromote(cell, 0, from, to)) {
      int k = Cell.kind(cell);
      if (k == Kinds.PAWN || k == 1 || k == 2) return Tune.TDECL;
    }
    return state.cell(to) == 0 && sight.distance(to, state.royal(1, 0)) > 2 ? Tune.TQ : 0;
  }

  @Override
  public void guess(Branch branch) {
    long move = branch.move;
    int to = Ply.to(move);
    branch.proof = Tune.U;
    branch.disproof = Tune.U;
    boolean capture = state.cell(to) != 0;
    if (state.turn() == 0) {
      int d = sight.distance(to, state.royal(1, 0));
      branch.proof += Tune.DIST * (Math.min(d, Tune.MAXD) - 1);
      if (!capture) branch.proof += Tune.QUIET;
      if (Tune.SAC > 0 && d == 1 && Ply.isDrop(move) && !sight.guards(0, to))
        branch.proof += Tune.SAC;
      if (!Ply.isDrop(move)
          && !Ply.promotes(move)
          && state.rules().mayPromote(state.cell(Ply.from(move)), 0, Ply.from(move), to))
        branch.proof += Tune.DECL;
      if (Tune.LOOK > 0) {
        if (surrounded != state.boardKey()) { surrounded = state.boardKey(); sight.surround(); }
        int free = sight.flightsAfter(move);
        if (Tune.A == 0 && sight.guards(1, to)) free++;
        if (Tune.GAP > 0 && d > 1 && state.held(1) != 0) branch.proof += Tune.GAP;
        if (Tune.MAT > 0) branch.proof += Tune.MAT * Math.max(0, 2 - Long.bitCount(state.held(0)));
        branch.disproof += Tune.DFREE * Math.max(0, 3 - free);
        branch.proof += Tune.LOOK * free;
      }
      branch.proof = Math.max(1, branch.proof);
    } else {
      boolean king = Cell.isRoyal(state.cell(Ply.from(move)));
      if (capture) branch.proof += Tune.DCP;
      else branch.disproof += Tune.DQD;
      if (king) branch.proof += Tune.DKP;
      else if (!capture) branch.disproof += Tune.DBD;
    }
  }
}
