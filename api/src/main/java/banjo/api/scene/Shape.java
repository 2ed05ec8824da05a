package banjo.api.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// Something that the shell can draw. Lengths are in board units, and angles in degrees clockwise
/// from straight up.
public sealed interface Shape {
  /// A slab of wood, with grain and a shadow.
  ///
  /// @param stand whether it is the darker wood of a piece stand
  /// @param fadeLeft the width over which it fades out on the left, or 0
  /// @param fadeRight the width over which it fades out on the right, or 0
  record Wood(Area area, boolean stand, double fadeLeft, double fadeRight) implements Shape {
    /// A whole board.
    public Wood(Area area) {
      this(area, false, 0, 0);
    }
  }

  /// Lines that divide an area into `columns` by `rows` cells, with dots at the `stars`. It fades
  /// out as [Wood] does.
  record Grid(
      Area area, int columns, int rows, List<Point> stars, double fadeLeft, double fadeRight)
      implements Shape {
    /// Copies the list.
    public Grid {
      stars = List.copyOf(stars);
    }

    /// A whole grid.
    public Grid(Area area, int columns, int rows, List<Point> stars) {
      this(area, columns, rows, stars, 0, 0);
    }
  }

  /// A stone with a soft shadow.
  ///
  /// @param face a character written on it in `ink`, or an empty string
  record Disc(Point centre, double radius, Material material, String face, Ink ink, double opacity)
      implements Shape {
    /// What a stone is made of.
    public enum Material {
      /// A black Go stone.
      SLATE,
      /// A white Go stone.
      SHELL,
      /// A pale, eight-sided piece, as in Korean chess.
      OCTAGON
    }

    /// A plain stone.
    public Disc(Point centre, double radius, Material material, double opacity) {
      this(centre, radius, material, "", Ink.Hue.BLACK.ink(), opacity);
    }
  }

  /// A five-sided shogi piece.
  ///
  /// @param size the side of the square that it fits
  /// @param angle 0 points up, 180 down and 90 sideways
  /// @param face one or two characters, or a few Latin letters, written in `ink`
  /// @param dimmed whether it is greyed out
  record Piece(
      Point centre, double size, double angle, String face, Ink ink, boolean dimmed, double opacity)
      implements Shape {}

  /// A circle's outline, or the arc of `sweep` degrees that begins at `start`.
  record Ring(Point centre, double radius, Line line, double start, double sweep) implements Shape {
    /// A whole circle.
    public Ring(Point centre, double radius, Line line) {
      this(centre, radius, line, 0, 360);
    }
  }

  /// An arrow.
  ///
  /// @param bend how far its middle bows out to the right, as a share of its length
  record Arrow(Point from, Point to, Line line, double bend) implements Shape {}

  /// Straight lines through the points.
  record Path(List<Point> points, Line line) implements Shape {
    /// Copies the list.
    public Path {
      points = List.copyOf(points);
    }
  }

  /// A coloured rectangle.
  record Tint(Area area, Ink ink, Fill fill) implements Shape {
    /// How the rectangle is coloured.
    public enum Fill {
      /// Evenly.
      SOLID,
      /// With slanting lines, which can be told apart without colour.
      HATCHED,
      /// Along its border only.
      FRAME
    }
  }

  /// One line of plain text, centred vertically on `at`.
  ///
  /// @param size the height of a full-width character
  /// @param badge the colour of a rounded plate behind it, if any
  record Label(
      Point at, String text, double size, Ink ink, Align align, boolean bold, @Nullable Ink badge)
      implements Shape {
    /// Which part of the text stands at the point.
    public enum Align {
      /// Its left end.
      LEFT,
      /// Its middle.
      CENTRE,
      /// Its right end.
      RIGHT
    }

    /// Centred text with no plate.
    public Label(Point at, String text, double size, Ink ink) {
      this(at, text, size, ink, Align.CENTRE, false, null);
    }
  }

  /// Plain text wrapped to an area from its top left, and made smaller than `size` if need be.
  record Paragraph(Area area, String text, double size, Ink ink) implements Shape {}

  /// A flat, filled circle: a spark, or a dot that marks a move.
  record Particle(Point centre, double radius, Ink ink) implements Shape {}

  /// Another scene, scaled to fit an area: one of several boards on a screen or a page.
  record Inset(Area area, Scene scene) implements Shape {}

  /// Another scene as it would be saved or printed: on a white sheet, whatever the theme.
  ///
  /// @param print whether to use the black-and-white style of printed problems
  record Paper(Area area, Scene scene, boolean print) implements Shape {}
}
