package banjo.tsume.classroom.pose;

/// Estimates the room that text takes in a scene, where no font is at hand.
public final class Extent {
  private static final double LINE_HEIGHT = 1.4;

  private Extent() {}

  /// Room enough for a text that wraps. The shell makes a text smaller if this falls short.
  public static double height(String text, double size, double width) {
    double lines =
        text.lines().mapToDouble(line -> Math.max(1, Math.ceil(ems(line) * size / width))).sum();
    return lines * LINE_HEIGHT * size;
  }

  /// About how wide a line is, as a multiple of its size.
  public static double ems(String line) {
    return line.codePoints().mapToDouble(c -> c < 0x2E80 ? 0.5 : 1.02).sum();
  }
}
