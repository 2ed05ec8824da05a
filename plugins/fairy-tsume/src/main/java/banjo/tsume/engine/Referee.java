package banjo.tsume.engine;

import banjo.api.fairy.Position;
import banjo.api.fairy.Preference;

/// Decides what is legal, check and mate in a [State] as it changes. One thread uses one referee.
public final class Referee {
  private final State state;
  private final Powers powers;
  private final Attacks attacks;
  private final Candidates candidates;
  private final Trial trial;
  private final Flights flights;
  private final MoveList scratch = new MoveList();
  private final boolean mustCheck;
  private final boolean plainly;

  /// @param mustCheck whether the attacker must check with every move
  public Referee(State state, boolean mustCheck) {
    this(state, mustCheck, false);
  }

  private Referee(State state, boolean mustCheck, boolean plainly) {
    this.state = state;
    this.mustCheck = mustCheck;
    this.plainly = plainly;
    powers = new Powers(state);
    attacks = new Attacks(state, powers);
    candidates = new Candidates(state, powers, attacks);
    trial = new Trial(state, attacks);
    flights = new Flights(state, powers, attacks);
  }

  /// A referee that takes no shortcut: it makes and tests every move. It is slow, and is the
  /// measure of the other.
  public static Referee plain(State state, boolean mustCheck) {
    return new Referee(state, mustCheck, true);
  }

  public State state() {
    return state;
  }

  /// Whether a side must check with every move.
  boolean mustCheck(int side) {
    return mustCheck && side == 0;
  }

  public boolean inCheck(int side) {
    return plainly ? attacks.inCheckPlainly(side) : attacks.checker(side) != Position.NONE;
  }

  /// Appends the moves that may be played: the legal ones that meet the duty to check, and that the
  /// rules like best.
  public void moves(MoveList out) {
    int start = out.size();
    legal(out, mustCheck(state.turn));
    if (state.rules.preferences.length > 0) {
      keepBestLiked(out, start);
    }
  }

  /// Appends those of [#moves] that mate.
  public void mates(MoveList out) {
    if (!plainly && !flights.begin()) {
      return;
    }
    int start = out.size();
    int kept = start;
    list(out, true);
    for (int i = start, end = out.size(); i < end; i++) {
      long move = out.get(i);
      if (!isPawnDrop(move) && (plainly || !flights.refutes(move)) && passes(move, true)) {
        int victim = state.make(move);
        if (!hasReply()) {
          out.set(kept++, move & ~Ply.DOUBTS);
        }
        state.unmake(move, victim);
      }
    }
    out.truncate(kept);
    if (kept > start && state.rules.preferences.length > 0) {
      kept = start;
      for (int i = start; i < out.size(); i++) {
        if (allows(out.get(i))) {
          out.set(kept++, out.get(i));
        }
      }
      out.truncate(kept);
    }
  }

  /// Whether a move is among [#moves].
  public boolean allows(long move) {
    int start = scratch.size();
    boolean alone = state.rules.preferences.length == 0;
    if (!alone) {
      moves(scratch);
    } else if (Ply.isDrop(move)) {
      candidates.listDropsPlainly(scratch, Ply.to(move));
    } else if (Cell.obeys(state.cells[Ply.from(move)], state.turn)) {
      candidates.listPlainly(scratch, Ply.from(move));
    }
    boolean listed = false;
    for (int i = start; i < scratch.size(); i++) {
      listed |= (scratch.get(i) & ~Ply.DOUBTS) == move;
    }
    scratch.truncate(start);
    return listed && passes(move | Ply.UNTESTED, mustCheck(state.turn));
  }

  /// Appends the legal moves, or only the checks among them, whatever the rules prefer.
  public void legal(MoveList out, boolean checksOnly) {
    int kept = out.size();
    list(out, checksOnly);
    while (kept < out.size() && (out.get(kept) & Ply.DOUBTS) == 0) {
      kept++;
    }
    for (int i = kept, end = out.size(); i < end; i++) {
      if (passes(out.get(i), checksOnly)) {
        out.set(kept++, out.get(i) & ~Ply.DOUBTS);
      }
    }
    out.truncate(kept);
  }

  private void list(MoveList out, boolean checksOnly) {
    if (plainly) {
      candidates.listPlainly(out);
    } else {
      candidates.list(out, checksOnly);
    }
  }

  private boolean passes(long move, boolean checksOnly) {
    if ((move & Ply.DOUBTS) == 0) {
      return true;
    }
    if (plainly || Ply.reborn(move) != 0) {
      return passesWhenMade(move, checksOnly);
    }
    int side = state.turn;
    if ((move & Ply.UNTESTED) == 0 && flights.takesDrop(Ply.to(move))) {
      return true;
    }
    trial.begin(move, side);
    boolean legal =
        (move & Ply.UNTESTED) == 0
            || ((!checksOnly || trial.inCheck(side ^ 1)) && !trial.inCheck(side));
    boolean mayMate =
        legal && isPawnDrop(move) && !flights.hasFlight(side ^ 1) && trial.inCheck(side ^ 1);
    trial.end();
    return mayMate ? passesWhenMade(move, checksOnly) : legal;
  }

  private boolean passesWhenMade(long move, boolean checksOnly) {
    int side = state.turn;
    int victim = state.make(move);
    boolean legal =
        (!checksOnly || inCheck(side ^ 1)) && !inCheck(side) && !(isPawnDrop(move) && isMated());
    state.unmake(move, victim);
    return legal;
  }

  public boolean isPawnDrop(long move) {
    return Ply.isDrop(move) && Cell.kind(state.rules.slots.cell(Ply.slot(move), 0)) == Kinds.PAWN;
  }

  /// Whether the side to move is in check and has no legal reply.
  public boolean isMated() {
    return inCheck(state.turn) && !hasReply();
  }

  /// Whether the side to move has a legal move, whatever its duty and the rules' preferences.
  public boolean hasReply() {
    int start = scratch.size();
    // A flight is by far the likeliest reply.
    if (!plainly && flights.hasFlight(state.turn)) {
      return true;
    }
    list(scratch, false);
    return anyPasses(start);
  }

  private boolean anyPasses(int start) {
    boolean found = false;
    for (int i = start, end = scratch.size(); i < end && !found; i++) {
      found = passes(scratch.get(i), false);
    }
    scratch.truncate(start);
    return found;
  }

  private void keepBestLiked(MoveList out, int start) {
    long best = Long.MIN_VALUE;
    int kept = start;
    for (int i = start, end = out.size(); i < end; i++) {
      long move = out.get(i);
      long sum = 0;
      boolean forbidden = false;
      for (Preference rule : state.rules.preferences) {
        int liking = liking(rule, move);
        forbidden |= liking == Preference.FORBIDDEN;
        sum += liking;
      }
      if (!forbidden && sum >= best) {
        kept = sum > best ? start : kept;
        best = sum;
        out.set(kept++, move);
      }
    }
    out.truncate(kept);
  }

  /// How well a rule likes a move of the side to move.
  public int liking(Preference rule, long move) {
    int from = Ply.isDrop(move) ? Position.NONE : Ply.from(move);
    int to = Ply.to(move);
    powers.acting = state.turn;
    try {
      return rule.liking(powers.last, from, to, from != to && state.cells[to] != 0);
    } catch (RuntimeException | LinkageError e) {
      throw RuleFault.of(rule, e);
    }
  }
}
