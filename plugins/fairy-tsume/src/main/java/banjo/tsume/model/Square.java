package banjo.tsume.model;

import java.util.Comparator;
import java.util.Optional;

/// A square: file 1 is on the right and rank 1 at the top.
public record Square(int file, int rank) implements Comparable<Square> {
  private static final Comparator<Square> ORDER =
      Comparator.comparingInt(Square::file).thenComparingInt(Square::rank);

  /// Reads a square as USI writes it, such as `5c` or `12c`.
  public static Optional<Square> parse(String usi) {
    int digits = usi.length() - 1;
    if (digits < 1 || digits > 3) {
      return Optional.empty();
    }
    int file = 0;
    for (int i = 0; i < digits; i++) {
      char digit = usi.charAt(i);
      if (digit < '0' || digit > '9') {
        return Optional.empty();
      }
      file = file * 10 + digit - '0';
    }
    int rank = Character.toLowerCase(usi.charAt(digits)) - 'a' + 1;
    return file >= 1 && rank >= 1 && rank <= Board.MAX_RANKS
        ? Optional.of(new Square(file, rank))
        : Optional.empty();
  }

  /// The square as people write it: `53`, or `12-3` where a number has two digits.
  public String digits() {
    return file + (file > 9 || rank > 9 ? "-" : "") + rank;
  }

  @Override
  public int compareTo(Square other) {
    return ORDER.compare(this, other);
  }

  /// The square as USI writes it.
  @Override
  public String toString() {
    return Integer.toString(file) + (char) ('a' + rank - 1);
  }
}
