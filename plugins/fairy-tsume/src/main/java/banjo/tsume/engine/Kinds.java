package banjo.tsume.engine;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/// Numbers the kinds of one problem, so that a set of them is one long.
public final class Kinds {
  public static final int LIMIT = 64;

  /// How many kinds shogi has; fairy kinds come after them.
  public static final int SHOGI = Kind.SHOGI.size();

  public static final int KING = Kind.SHOGI.indexOf(Kind.KING);
  public static final int PAWN = Kind.SHOGI.indexOf(Kind.PAWN);

  private final List<Kind> list;
  private final Kind[] kinds;
  private final int[] promoted;
  private final int[] unpromoted;

  /// Kinds that borrow their moves.
  final long borrowers;

  /// Kinds that hop.
  final long hoppers;

  /// Kinds that compute their reach.
  final long computers;

  /// The list begins with [Kind#SHOGI].
  Kinds(List<Kind> list) {
    this.list = List.copyOf(list);
    kinds = list.toArray(Kind[]::new);
    promoted =
        Arrays.stream(kinds)
            .mapToInt(k -> k.promoted() == null ? -1 : list.indexOf(k.promoted()))
            .toArray();
    unpromoted = Arrays.stream(kinds).mapToInt(k -> list.indexOf(k.unpromoted())).toArray();
    borrowers = having(way -> way instanceof Way.Borrowed);
    hoppers = having(way -> way instanceof Way.Hop);
    computers = having(way -> way instanceof Way.Computed);
  }

  private long having(Predicate<Way> test) {
    return IntStream.range(0, kinds.length)
        .filter(kind -> kinds[kind].ways().stream().anyMatch(test))
        .mapToLong(kind -> 1L << kind)
        .sum();
  }

  /// The largest offset of any way.
  int longestLeap() {
    int longest = 1;
    for (Kind kind : kinds) {
      for (Way way : kind.ways()) {
        int leap =
            switch (way) {
              case Way.Leap w -> Math.max(Math.abs(w.right()), Math.abs(w.forward()));
              case Way.Ride w -> Math.max(Math.abs(w.right()), Math.abs(w.forward()));
              case Way.Hop w -> Math.max(Math.abs(w.right()), Math.abs(w.forward()));
              case Way.Computed _, Way.Borrowed _ -> 0;
            };
        longest = Math.max(longest, leap);
      }
    }
    return longest;
  }

  public List<Kind> list() {
    return list;
  }

  /// The kinds in a set.
  List<Kind> listOf(long set) {
    if (Long.bitCount(set) == 1) {
      return List.of(kinds[Long.numberOfTrailingZeros(set)]);
    }
    return IntStream.range(0, kinds.length)
        .filter(k -> (set >> k & 1) != 0)
        .mapToObj(this::get)
        .toList();
  }

  public int count() {
    return kinds.length;
  }

  /// The kind with this index, or that of this cell.
  public Kind get(int kind) {
    return kinds[Cell.kind(kind)];
  }

  /// A kind's index, or -1 if the problem has no such kind.
  public int indexOf(Kind kind) {
    for (int i = 0; i < kinds.length; i++) {
      if (kinds[i] == kind) {
        return i;
      }
    }
    return -1;
  }

  public int indexOf(String id) {
    for (int i = 0; i < kinds.length; i++) {
      if (kinds[i].id().equals(id)) {
        return i;
      }
    }
    return -1;
  }

  public boolean promotes(int cell) {
    return promoted[Cell.kind(cell)] >= 0;
  }

  /// The cell after promotion, for one that [#promotes].
  public int promoted(int cell) {
    return Cell.withKind(cell, promoted[Cell.kind(cell)]);
  }

  /// The set of a piece's kind and the kind that it promotes to.
  long forms(int cell) {
    return 1L << cell | (promotes(cell) ? 1L << promoted(cell) : 0);
  }

  /// Whether no kind skips squares of a line that it rides, so that no two lines overlap.
  boolean rideEverySquare() {
    return having(way ->
        way instanceof Way.Ride(int right, int forward, _)
            && !direction(right, forward).equals(List.of(right, forward)))
        == 0;
  }

  /// Whether every fairy kind only leaps and rides, moves as it captures, and has one way at most
  /// in each direction.
  boolean areSimple() {
    for (Kind kind : list.subList(SHOGI, list.size())) {
      var directions = new HashSet<List<Integer>>();
      for (Way way : kind.ways()) {
        boolean simple =
            switch (way) {
              case Way.Leap(int right, int forward, Way.Use use) ->
                  use == Way.Use.BOTH && directions.add(direction(right, forward));
              case Way.Ride(int right, int forward, Way.Use use) ->
                  use == Way.Use.BOTH && directions.add(direction(right, forward));
              case Way.Hop _, Way.Computed _, Way.Borrowed _ -> false;
            };
        if (!simple) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<Integer> direction(int right, int forward) {
    int steps = Math.max(1, BigInteger.valueOf(right).gcd(BigInteger.valueOf(forward)).intValue());
    return List.of(right / steps, forward / steps);
  }

  public int unpromoted(int cell) {
    return Cell.withKind(cell, unpromoted[Cell.kind(cell)]);
  }
}
