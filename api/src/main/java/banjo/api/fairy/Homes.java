package banjo.api.fairy;

/// The squares of shogi's opening array.
public final class Homes {
  private static final int CENTRE_FILE = 5;

  private Homes() {}

  /// Offers the home of the reborn piece that is nearest to the capture: both, if two are equally
  /// near, and none for a fairy piece.
  public static void offerNearest(Position position, Rebirth.Capture capture) {
    int file = position.file(capture.to());
    boolean attacker = capture.side() == Side.ATTACKER;
    int backRank = attacker ? 9 : 1;
    switch (capture.kind().unpromoted().id()) {
      case "P" -> capture.offer(position.square(file, attacker ? 7 : 3));
      case "R" -> capture.offer(attacker ? position.square(2, 8) : position.square(8, 2));
      case "B" -> capture.offer(attacker ? position.square(8, 8) : position.square(2, 2));
      case "K" -> capture.offer(position.square(CENTRE_FILE, backRank));
      case "G" -> offerPair(position, capture, 1, backRank);
      case "S" -> offerPair(position, capture, 2, backRank);
      case "N" -> offerPair(position, capture, 3, backRank);
      case "L" -> offerPair(position, capture, 4, backRank);
      default -> {}
    }
  }

  private static void offerPair(Position position, Rebirth.Capture capture, int offset, int rank) {
    int file = position.file(capture.to());
    if (file <= CENTRE_FILE) {
      capture.offer(position.square(CENTRE_FILE - offset, rank));
    }
    if (file >= CENTRE_FILE) {
      capture.offer(position.square(CENTRE_FILE + offset, rank));
    }
  }
}
