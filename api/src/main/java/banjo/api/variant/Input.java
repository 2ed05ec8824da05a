package banjo.api.variant;

import banjo.api.scene.Point;

/// Something that the user did on the board. Places are in the scene's coordinates, and may lie
/// outside its bounds: a drag goes on when the pointer leaves the board or the window.
public sealed interface Input {
  /// The main button went down.
  record Press(Point at) implements Input {}

  /// The pointer moved with the main button down.
  record Drag(Point at) implements Input {}

  /// The main button came up.
  record Release(Point at) implements Input {}

  /// The pointer moved with no button down.
  record Hover(Point at) implements Input {}

  /// A drag ended without a release, because the window lost the focus.
  record Cancel() implements Input {}

  /// The right button was dragged to draw an arrow, or clicked to draw a circle. If the session
  /// does not take it, the shell shows the drawing until the next press.
  record Draw(Point from, Point to) implements Input {}

  /// The wheel turned by so many notches; positive is towards the user.
  record Scroll(double notches) implements Input {}

  /// A key went down while the board had the focus.
  ///
  /// @param code one of the `VK_` constants of [java.awt.event.KeyEvent]
  record Key(int code, boolean shift) implements Input {}
}
