package banjo.api.fairy;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/// One way in which a kind of piece moves. Offsets are from the owner's seat: so many files to the
/// `right` and so many ranks `forward`.
public sealed interface Way {
  /// The largest offset that a way may have.
  int LIMIT = 12;

  /// Whether a way serves for moving, for capturing, or for both.
  enum Use {
    /// To an empty square only.
    MOVE,
    /// To capture only.
    CAPTURE,
    /// Either.
    BOTH
  }

  /// Goes to one square, whatever stands between. The offset (0, 0) is a pass.
  record Leap(int right, int forward, Use use) implements Way {}

  /// Repeats a leap in a straight line until something stands in the way.
  record Ride(int right, int forward, Use use) implements Way {}

  /// Rides up to the first piece or stone on a line and jumps it.
  ///
  /// @param ridesOn whether it then rides on, or must land directly behind
  record Hop(int right, int forward, boolean ridesOn, Use use) implements Way {}

  /// Goes wherever a function says.
  record Computed(Targets targets, Use use) implements Way {}

  /// Moves as the kinds that a function says. This comes after lending and before paralysis.
  record Borrowed(Borrowing borrowing) implements Way {}

  /// Works out a piece's squares.
  @FunctionalInterface
  interface Targets {
    /// Gives each square once. It may look at what stands where, but not at what attacks what.
    void list(Position position, int from, IntConsumer squares);
  }

  /// Works out the kinds that a piece borrows.
  @FunctionalInterface
  interface Borrowing {
    /// Adds each kind. In `position`, pieces have their lent moves and no borrowed ones.
    void borrow(Position position, int square, Loans loans);
  }

  /// Collects borrowed kinds.
  @FunctionalInterface
  interface Loans {
    /// Adds a kind, with the square of the piece that handed it on.
    void add(Kind kind, int lender);
  }

  /// Makes a way from an offset.
  @FunctionalInterface
  interface Maker {
    /// The way with this offset.
    Way make(int right, int forward);
  }

  /// Ways in every direction that turning and mirroring make of one offset: (0, 1) gives the rook's
  /// four, (1, 1) the bishop's four, and (1, 2) the chess knight's eight.
  static List<Way> all(int a, int b, Maker maker) {
    return Stream.of(
            maker.make(a, b),
            maker.make(-a, b),
            maker.make(a, -b),
            maker.make(-a, -b),
            maker.make(b, a),
            maker.make(-b, a),
            maker.make(b, -a),
            maker.make(-b, -a))
        .distinct()
        .toList();
  }

  /// A leap that moves and captures.
  static Way leap(int right, int forward) {
    return new Leap(right, forward, Use.BOTH);
  }

  /// A ride that moves and captures.
  static Way ride(int right, int forward) {
    return new Ride(right, forward, Use.BOTH);
  }

  /// A hop to the square directly behind the hurdle, moving or capturing.
  static Way hop(int right, int forward) {
    return new Hop(right, forward, false, Use.BOTH);
  }

  /// Two lists of ways as one.
  static List<Way> join(List<Way> some, List<Way> others) {
    return Stream.concat(some.stream(), others.stream()).toList();
  }
}
