package banjo.api.alkkagi;

/// The square of wood. Its top left corner is the origin; x runs to the right and y down.
///
/// @param size the length of an edge, in board units
/// @param friction the speed that a sliding stone loses each second
public record Board(double size, double friction) {
  /// A Go board, whose lines are one unit apart.
  public static final Board GO = new Board(20, 16);

  /// Checks that both numbers are positive and finite.
  public Board {
    if (!(size > 0 && friction > 0 && Double.isFinite(size + friction))) {
      throw new IllegalArgumentException("A board needs a positive size and friction");
    }
  }
}
