package banjo.tsume.engine;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Position;
import banjo.api.fairy.Rebirth;
import banjo.api.fairy.Side;

/// Asks the rule of rebirth where a capture sends a piece.
final class Rebirths implements Rebirth.Capture {
  private final State state;
  private final Powers powers;
  private final MoveList found = new MoveList();
  private long capture;
  private int piece;
  private int side;

  Rebirths(State state, Powers powers) {
    this.state = state;
    this.powers = powers;
  }

  /// The capture with each square of rebirth that fits. If none does, the list is empty.
  MoveList of(long capture) {
    found.truncate(0);
    Rules rules = state.rules;
    Rebirth rule = rules.rebirth;
    if (rule == null) {
      return found;
    }
    int mover = state.turn;
    int victim = state.make(capture);
    this.capture = capture;
    piece = rules.rebearsCaptor ? state.cells[to()] : rules.rebornVictim(victim);
    side = rules.rebearsCaptor ? mover : mover ^ 1;
    powers.acting = mover;
    try {
      rule.rebirth(powers.last, this);
    } catch (RuntimeException | LinkageError e) {
      throw RuleFault.of(rule, e);
    } finally {
      state.unmake(capture, victim);
    }
    return found;
  }

  @Override
  public int from() {
    return Ply.from(capture);
  }

  @Override
  public int to() {
    return Ply.to(capture);
  }

  @Override
  public Kind kind() {
    return state.rules.kinds.get(piece);
  }

  @Override
  public Side side() {
    return side == 0 ? Side.ATTACKER : Side.DEFENDER;
  }

  @Override
  public void offer(int square) {
    Rules rules = state.rules;
    if (square == Position.NONE || state.cells[square] != 0 || rules.bars(piece, square)) {
      return;
    }
    boolean leavesFile = rules.rebearsCaptor && rules.grid.file(square) == rules.grid.file(to());
    long move = Ply.withRebirth(capture, square);
    if (!state.doublesPawns(piece, square, leavesFile ? piece : 0, 0) && !found.contains(move)) {
      found.add(move);
    }
  }
}
