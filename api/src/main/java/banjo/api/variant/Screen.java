package banjo.api.variant;

import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JComponent;

/// What surrounds the board.
///
/// @param title plain text for the window's header
/// @param help the page of the manual that F1 opens, without its `.md`
/// @param panels ordinary Swing panels by their places
/// @param menus actions by their menus. An accelerator with no modifier works only while no text is
///   being typed, works on the projector too, and is listed when the user presses "?".
public record Screen(
    String title, String help, Map<Place, JComponent> panels, Map<Menu, List<Action>> menus) {
  /// Copies the maps.
  public Screen {
    panels = Map.copyOf(panels);
    menus = Map.copyOf(menus);
  }

  /// Where a panel goes. It gets its preferred width or height, and the board gets the rest.
  public enum Place {
    /// Above the board. It stays on the projector if the session has no steps.
    TOP,
    /// Below the board. It stays on the projector if the session has no steps.
    BOTTOM,
    /// Left of the board, at full height.
    LEFT,
    /// Right of the board, at full height.
    RIGHT,
    /// In place of the board.
    PAGE
  }

  /// A menu of the window.
  public enum Menu {
    /// Saving and exporting. The shell adds Open, recent files and pictures of the board.
    FILE,
    /// Undoing and copying. The shell adds Paste.
    EDIT,
    /// What the board shows. The shell adds the projector.
    VIEW,
    /// The variant's own menu, under its name.
    VARIANT
  }
}
