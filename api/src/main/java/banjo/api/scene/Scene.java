package banjo.api.scene;

import java.util.List;

/// One picture of the board.
///
/// @param bounds the part that must be in view. The shell scales it to fit and centres it; shapes
///   outside it show where there is room.
/// @param backdrop shapes that seldom change, such as wood and grid. The shell draws them once and
///   keeps the picture for as long as the list stays equal.
/// @param shapes everything else, from back to front
/// @param shake how far the whole picture is displaced, without moving the pointer's coordinates
/// @param description the scene in words, for screen readers
public record Scene(
    Area bounds, List<Shape> backdrop, List<Shape> shapes, Point shake, String description) {
  /// Copies the lists.
  public Scene {
    backdrop = List.copyOf(backdrop);
    shapes = List.copyOf(shapes);
  }

  /// A scene at rest, with no description.
  public Scene(Area bounds, List<Shape> backdrop, List<Shape> shapes) {
    this(bounds, backdrop, shapes, Point.ORIGIN, "");
  }
}
