package banjo.tsume.classroom.sheet;

import java.util.Locale;
import java.util.Set;

/// Sizes of paper, in points.
public enum Paper {
  A4(595.28, 841.89),
  LETTER(612, 792);

  final double width;
  final double height;

  Paper(double width, double height) {
    this.width = width;
    this.height = height;
  }

  /// The paper that a country uses.
  static Paper of(Locale locale) {
    return Set.of("US", "CA", "MX", "PH").contains(locale.getCountry()) ? LETTER : A4;
  }
}
