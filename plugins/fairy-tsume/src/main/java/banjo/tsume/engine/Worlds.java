package banjo.tsume.engine;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/// Every position that fits what has been seen. It is immutable: one visible position that all
/// worlds share, and for each world a row of [Secrets]. With nothing hidden there is one world.
public final class Worlds {
  private final State visible;
  private final boolean rest;
  private final int width;
  private final int[] rows;

  private Worlds(State visible, boolean rest, int width, int[] rows) {
    this.visible = visible;
    this.rest = rest;
    this.width = width;
    this.rows = rows;
  }

  /// The one world of a position, which must not be changed afterwards.
  public static Worlds of(State state) {
    return new Worlds(state, false, 0, new int[0]);
  }

  /// These worlds, with each piece on which they all agree made an ordinary one.
  ///
  /// @param visible is taken over, and may be changed
  static Worlds of(State visible, boolean rest, int width, int[] rows) {
    for (int column = 0; column < width; column++) {
      int secret = rows[column];
      if (isInEveryRow(rows, width, secret)) {
        Secrets.reveal(visible, secret, rest);
        return of(visible, rest, width - 1, without(rows, width, secret));
      }
    }
    return new Worlds(visible, rest, width, rows);
  }

  private static boolean isInEveryRow(int[] rows, int width, int secret) {
    for (int row = 0; row < rows.length; row += width) {
      if (Arrays.binarySearch(rows, row, row + width, secret) < 0) {
        return false;
      }
    }
    return true;
  }

  private static int[] without(int[] rows, int width, int secret) {
    int[] shorter = new int[rows.length / width * (width - 1)];
    for (int row = 0, next = 0; row < rows.length; row += width) {
      int gone = Arrays.binarySearch(rows, row, row + width, secret);
      for (int i = row; i < row + width; i++) {
        if (i != gone) {
          shorter[next++] = rows[i];
        }
      }
    }
    return shorter;
  }

  public Rules rules() {
    return visible.rules;
  }

  public int turn() {
    return visible.turn;
  }

  /// Whether the defender holds the rest of the set, which then differs from world to world.
  public boolean rest() {
    return rest;
  }

  /// How many pieces are hidden.
  public int width() {
    return width;
  }

  public int count() {
    return width == 0 ? 1 : rows.length / width;
  }

  public int secret(int world, int index) {
    return rows[world * width + index];
  }

  /// The piece that is seen on a square, as it is in the first world, or 0.
  public int seenAt(int square) {
    for (int i = 0; i < width; i++) {
      if (Secrets.square(rows[i]) == square && (rows[i] & Cell.PLACE_HIDDEN) == 0) {
        return Secrets.cell(rows[i]);
      }
    }
    return square >= 0 && Cell.isPiece(visible.cells[square]) ? visible.cells[square] : 0;
  }

  /// A copy of the position without its hidden pieces.
  public State visible() {
    return visible.copy();
  }

  /// A copy of one world.
  public State world(int world) {
    State state = visible();
    enter(state, world, 1);
    return state;
  }

  /// Adds a world's hidden pieces to a copy of the visible position (`change` 1), or takes them out
  /// again (-1).
  void enter(State state, int world, int change) {
    for (int i = 0; i < width; i++) {
      Secrets.apply(state, secret(world, i), rest, change);
    }
  }

  /// Sets `state`, a copy of the visible position, to each world in turn until the test fails.
  public boolean all(State state, IntPredicate test) {
    for (int world = 0; world < count(); world++) {
      enter(state, world, 1);
      boolean passed = test.test(world);
      enter(state, world, -1);
      if (!passed) {
        return false;
      }
    }
    return true;
  }

  /// The worlds that are valid diagrams, if any are.
  public Optional<Worlds> valid() {
    var referee = new Referee(visible(), false);
    var kept = IntStream.builder();
    all(
        referee.state(),
        world -> {
          if (Validity.holds(referee)) {
            kept.add(world);
          }
          return true;
        });
    int[] worlds = kept.build().toArray();
    int[] valid =
        Arrays.stream(worlds)
            .flatMap(w -> Arrays.stream(rows, w * width, (w + 1) * width))
            .toArray();
    return worlds.length == 0 ? Optional.empty() : Optional.of(of(visible(), rest, width, valid));
  }

  public Worlds withTurn(int side) {
    State changed = visible();
    changed.turn = side;
    return new Worlds(changed, rest, width, rows);
  }

  /// The same worlds with one visible piece fewer in a side's hand.
  public Worlds withoutHeld(int side, int slot) {
    State changed = visible();
    changed.hold(side, slot, -1);
    return new Worlds(changed, rest, width, rows);
  }

  /// The same worlds under rules with the same [Rules.Source].
  public Worlds under(Rules rules) {
    return new Worlds(new State(visible, rules), rest, width, rows);
  }

  /// A digest that does not depend on the order of the worlds.
  public long key() {
    long key = visible.key();
    for (int row = 0; row < rows.length; row += width) {
      key += WorldSet.digest(rows, row, width);
    }
    return key;
  }
}
