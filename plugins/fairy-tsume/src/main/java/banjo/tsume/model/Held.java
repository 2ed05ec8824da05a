package banjo.tsume.model;

import java.util.Comparator;

/// A piece in hand. The order is the customary one: rook to pawn, other kinds, then neutral ones.
///
/// @param kind as in [Piece]
public record Held(String kind, boolean neutral) implements Comparable<Held> {
  private static final Comparator<Held> ORDER =
      Comparator.comparing(Held::neutral).thenComparingInt(Held::place).thenComparing(Held::kind);

  public Held(String kind) {
    this(kind, false);
  }

  private int place() {
    int place = kind.length() == 1 ? "RBGSNLP".indexOf(kind) : -1;
    return place < 0 ? Integer.MAX_VALUE : place;
  }

  @Override
  public int compareTo(Held other) {
    return ORDER.compare(this, other);
  }

  /// The piece as a problem file writes it: `P`, `~P`, `pao`.
  @Override
  public String toString() {
    return neutral ? "~" + kind : kind;
  }
}
