package banjo.tsume.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/// Makes the worlds of a diagram: every way to fill in its hidden pieces that gives a valid diagram
/// and fits the set.
public final class FirstWorlds {
  /// The most ways of filling in that are tried.
  public static final long LIMIT = 5_000_000;

  private final State state;
  private final Referee referee;
  private final List<int[]> choices;
  private final int[] box;
  private final int[] world;
  private final WorldSet found;
  private final boolean validOnly;

  private FirstWorlds(State visible, List<int[]> choices, int[] box, boolean validOnly) {
    state = visible.copy();
    referee = new Referee(state, false);
    this.choices = choices;
    this.box = box.clone();
    this.validOnly = validOnly;
    world = new int[choices.size()];
    found = new WorldSet(world.length, (int) tries(choices));
  }

  /// The worlds, if there are any.
  ///
  /// @param choices for each hidden piece, the [Secrets] that it may be
  /// @param box by kind, how many pieces of the set are unaccounted for
  /// @param rest whether the defender's hand in `visible` holds all those
  /// @param validOnly whether to leave out the worlds that are no valid diagram
  public static Optional<Worlds> of(
      State visible, List<int[]> choices, int[] box, boolean rest, boolean validOnly) {
    var first = new FirstWorlds(visible, choices, box, validOnly);
    first.fill(0);
    return first.found.count() == 0
        ? Optional.empty()
        : Optional.of(Worlds.of(visible.copy(), rest, choices.size(), first.found.rows()));
  }

  /// How many ways of filling in there are to try.
  public static double tries(List<int[]> choices) {
    double tries = 1;
    for (int i = 0, alike = 0; i < choices.size(); i++) {
      alike = isLikeLast(choices, i) ? alike + 1 : 0;
      tries *= (double) (choices.get(i).length + alike) / (alike + 1);
    }
    return tries;
  }

  /// Pieces with the same choices are tried in one order only.
  private static boolean isLikeLast(List<int[]> choices, int index) {
    return index > 0 && Arrays.equals(choices.get(index), choices.get(index - 1));
  }

  private void fill(int index) {
    if (index == world.length) {
      if (!validOnly || Validity.holds(referee)) {
        found.append(world);
      }
      return;
    }
    int least = isLikeLast(choices, index) ? world[index - 1] : 0;
    for (int secret : choices.get(index)) {
      int cell = Secrets.cell(secret);
      int kind = state.rules.kinds.unpromoted(Cell.kind(cell));
      int taken = (cell & Cell.KIND_HIDDEN) != 0 && kind != Kinds.KING ? 1 : 0;
      if (secret >= least && box[kind] >= taken && fits(secret)) {
        box[kind] -= taken;
        world[index] = secret;
        Secrets.apply(state, secret, false, 1);
        fill(index + 1);
        Secrets.apply(state, secret, false, -1);
        box[kind] += taken;
      }
    }
  }

  private boolean fits(int secret) {
    if (Secrets.isInHand(secret)) {
      return true;
    }
    int cell = Secrets.cell(secret);
    boolean guessesKing = (cell & Cell.KIND_HIDDEN) != 0 && Cell.kind(cell) == Kinds.KING;
    return state.cells[Secrets.square(secret)] == 0
        && !(guessesKing && hasKing(state, Cell.facing(cell, 0)));
  }

  public static boolean hasKing(State state, int side) {
    for (int i = 0; i < state.royalCount[side]; i++) {
      if (Cell.kind(state.cells[state.royals[side][i]]) == Kinds.KING) {
        return true;
      }
    }
    return false;
  }
}
