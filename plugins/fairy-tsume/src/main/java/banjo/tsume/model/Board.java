package banjo.tsume.model;

/// The shape of a board.
///
/// @param files on an endless board, the most that a diagram may use
/// @param zone how many ranks deep the promotion zone is
/// @param margin on an endless board, how far left of the leftmost piece a move may land
public record Board(int files, int ranks, boolean endless, int zone, int margin) {
  public static final int MAX_FILES = 99;
  public static final int MAX_RANKS = 26;
  public static final int DEFAULT_MARGIN = 9;
  public static final int MAX_MARGIN = 99;

  /// How far play can go on an endless board.
  public static final int ENDLESS_FILES = 999;

  public static final Board STANDARD = of(9, 9);

  /// A board with the default zone.
  public static Board of(int files, int ranks) {
    return new Board(files, ranks, false, defaultZone(ranks), DEFAULT_MARGIN);
  }

  /// A board that is endless to the left, with the default zone and margin.
  public static Board endless(int ranks) {
    return new Board(ENDLESS_FILES, ranks, true, defaultZone(ranks), DEFAULT_MARGIN);
  }

  public static int defaultZone(int ranks) {
    return Math.clamp(ranks / 3, 1, 3);
  }

  public Board withZone(int zone) {
    return new Board(files, ranks, endless, zone, margin);
  }

  public Board withMargin(int margin) {
    return new Board(files, ranks, endless, zone, margin);
  }

  public boolean contains(Square square) {
    return square.file() >= 1
        && square.file() <= files
        && square.rank() >= 1
        && square.rank() <= ranks;
  }

  /// The size as a problem file writes it: `9x9`, `infx9`.
  public String size() {
    return (endless ? "inf" : Integer.toString(files)) + "x" + ranks;
  }
}
