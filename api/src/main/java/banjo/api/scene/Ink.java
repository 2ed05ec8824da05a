package banjo.api.scene;

/// A colour by name and strength. The theme decides the exact shade, so that a scene reads well in
/// light, dark, high contrast and print.
///
/// @param opacity from 0, unseen, to 1
public record Ink(Hue hue, double opacity) {
  /// The colours that a theme provides.
  public enum Hue {
    /// Lime, the one accent.
    ACCENT,
    /// Text on the window's background, off the wood.
    TEXT,
    /// Quieter text on the window's background.
    MUTED,
    /// Lines and characters on wood.
    BLACK,
    /// White.
    WHITE,
    /// Red.
    RED,
    /// Orange.
    ORANGE,
    /// Yellow.
    YELLOW,
    /// Green.
    GREEN,
    /// Blue.
    BLUE,
    /// Purple.
    PURPLE,
    /// Grey.
    GREY;

    /// This hue at full strength.
    public Ink ink() {
      return ink(1);
    }

    /// This hue at the given opacity.
    public Ink ink(double opacity) {
      return new Ink(this, opacity);
    }
  }
}
