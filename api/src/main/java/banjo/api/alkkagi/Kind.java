package banjo.api.alkkagi;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Shape.Disc.Material;

/// What a stone is like. Whatever its look, it collides as a disc.
///
/// @param id the name by which rules and records know it
/// @param radius in board units; a Go stone's is 0.5
/// @param mass in Go stones
/// @param face a character written on it in `hue`, or an empty string
public record Kind(String id, double radius, double mass, Material material, String face, Hue hue) {
  /// Checks that both numbers are positive and finite.
  public Kind {
    if (!(radius > 0 && mass > 0 && Double.isFinite(radius + mass))) {
      throw new IllegalArgumentException("The kind " + id + " needs a positive radius and mass");
    }
  }

  /// An ordinary Go stone, whose id is "stone".
  public static Kind go(Side side) {
    return side == Side.BLACK
        ? new Kind("stone", 0.5, 1, Material.SLATE, "", Hue.WHITE)
        : new Kind("stone", 0.5, 1, Material.SHELL, "", Hue.BLACK);
  }

  /// This kind with another size and weight.
  public Kind sized(double radius, double mass) {
    return new Kind(id, radius, mass, material, face, hue);
  }
}
