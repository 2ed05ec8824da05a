package banjo.tsume.engine;

import java.util.ArrayList;
import java.util.List;

/// Finds the moves that could have led to a position. It sets up each conceivable earlier position,
/// and keeps those that are valid and from which the move may be played; so it needs to know
/// nothing of any rule.
public final class Retractor {
  private final State state;
  private final Rules rules;
  private final Referee referee;
  private final List<Undo> found = new ArrayList<>();
  private int mover;
  private int last;

  /// A move that [State#unmake] can take back.
  public record Undo(long move, int victim) {}

  public Retractor(Referee referee) {
    this.referee = referee;
    state = referee.state();
    rules = state.rules;
  }

  /// Every last move of the side that is not to move.
  public List<Undo> list() {
    found.clear();
    mover = state.turn ^ 1;
    last = state.lastLanding();
    if (referee.mustCheck(mover) && !referee.inCheck(state.turn)) {
      return List.of();
    }
    for (int at = state.nextPiece(-1); at >= 0; at = state.nextPiece(at)) {
      int cell = state.cells[at];
      if (Cell.obeys(cell, mover)) {
        if (!Cell.isRoyal(cell) && rules.kinds.unpromoted(cell) == cell) {
          confirm(Ply.drop(rules.slots.of(cell), at), 0);
        }
        origins(at, 0, 0, at);
        capturesToHand(at, 0, at);
        if (rules.rebirth != null) {
          rebirths(at);
        }
      }
    }
    return List.copyOf(found);
  }

  private void rebirths(int at) {
    for (int other = 0; other <= last; other++) {
      int cell = state.cells[other];
      if (rules.rebearsCaptor) {
        if (cell == 0) {
          capturesToHand(other, at, at);
        }
      } else if (other != at && Cell.obeys(cell, mover ^ 1) && !Cell.isRoyal(cell)) {
        if (rules.rebornVictim(cell) == cell) {
          origins(at, other, cell, at);
        }
        if (rules.unpromotesVictim && rules.kinds.promotes(cell)) {
          origins(at, other, rules.kinds.promoted(cell), at);
        }
      }
    }
  }

  private void capturesToHand(int to, int reborn, int at) {
    for (long held = state.held[mover]; held != 0; held &= held - 1) {
      int victim = rules.slots.cell(Long.numberOfTrailingZeros(held), mover ^ 1);
      origins(to, reborn, victim, at);
      if (rules.kinds.promotes(victim)) {
        origins(to, reborn, rules.kinds.promoted(victim), at);
      }
    }
  }

  /// Tries every square from which the piece that now stands on `at` could have gone to `to`.
  private void origins(int to, int reborn, int victim, int at) {
    int cell = state.cells[at];
    int unpromoted = rules.kinds.unpromoted(cell);
    for (int from = 0; from <= last; from++) {
      if (from == to ? victim == 0 : state.cells[from] == 0 || (from == reborn && reborn != 0)) {
        long move = Ply.withRebirth(Ply.step(from, to), reborn);
        if (mayReach(from, cell, to)) {
          confirm(move, victim);
        }
        if (unpromoted != cell
            && mayReach(from, unpromoted, to)
            && rules.mayPromote(unpromoted, mover, from, to)) {
          confirm(move | Ply.PROMOTES, victim);
        }
      }
    }
  }

  private void confirm(long move, int victim) {
    state.unmake(move, victim);
    if (referee.allows(move) && Validity.holds(referee)) {
      found.add(new Undo(move, victim));
    }
    state.make(move);
  }

  /// Whether a piece could have come from a square, as far as the tables tell.
  private boolean mayReach(int from, int cell, int to) {
    return !rules.steady || from == to || rules.rays(to, mover).aims(from, cell);
  }
}
