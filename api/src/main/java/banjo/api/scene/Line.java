package banjo.api.scene;

/// How a line is drawn.
///
/// @param width in board units
public record Line(Ink ink, double width, Dash dash) {
  /// The pattern of a line.
  public enum Dash {
    /// Unbroken.
    SOLID,
    /// Short strokes.
    DASHED,
    /// Round dots.
    DOTTED
  }

  /// An unbroken line.
  public Line(Ink ink, double width) {
    this(ink, width, Dash.SOLID);
  }
}
