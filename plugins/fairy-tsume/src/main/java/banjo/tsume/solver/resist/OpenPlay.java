package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Sight;
import banjo.tsume.engine.Slots;
import banjo.tsume.engine.State;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Stipulation;
import java.util.stream.IntStream;

/// Play in which nothing is hidden.
final class OpenPlay implements Play {
  private final Referee referee;
  private final State state;
  private final Slots slots;
  private final Sight sight;
  private final Hunches hunches;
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
    hunches = new Hunches(state, sight);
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
    out.truncate(0);
    referee.moves(out);
    mayDrop = true;
    if (state.turn() == 1) {
      int gap = sight.findCheck();
      mayDrop = gap != 0;
      for (int i = 0; triesBlocks && gap > 0 && i < out.size(); i++) {
        out.set(i, out.get(i) | (sight.blocks(out.get(i)) ? BLOCKS : 0));
      }
      hunches.sortDefences(out, gap >= 0);
    } else if (Play.blocks(last())) {
      for (int i = 0, end = out.size(); i < end; i++) {
        if (Ply.to(out.get(i)) == Ply.to(last()) && (mustCheck || checks(out.get(i)))) {
          out.add(out.get(i) | TRIAL);
        }
      }
    }
  }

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
  public long[] line() {
    return IntStream.range(0, made.size() / 3).mapToLong(ply -> made.get(3 * ply + 2)).toArray();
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
    if (hands == Hands.NONE && Play.isTrial(move)) {
      make(move);
      identify(branch);
      unmake();
    } else {
      long key = hands == Hands.NONE ? state.keyAfter(move) : state.boardKeyAfter(move);
      branch.key = key ^ Play.salt(move);
      branch.hands = held + change(move);
    }
  }

  @Override
  public int difficulty(long move) {
    return hunches.difficulty(move);
  }
}
