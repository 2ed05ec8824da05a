package banjo.app.board;

import banjo.api.variant.Screen.Place;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/// A board with a session's panels around it.
public final class Surround extends JPanel {
  private final BoardPanel board;
  private final JPanel middle = new JPanel(new BorderLayout());

  /// The board alone.
  public Surround(BoardPanel board) {
    super(new BorderLayout());
    this.board = board;
    setName("surround");
    add(middle);
  }

  /// Puts the panels in their places. One that is there already keeps its focus and its caret.
  public void arrange(Map<Place, JComponent> panels) {
    // A window behind another has no focus now, but will want it back.
    Component focused =
        getTopLevelAncestor() instanceof Window window ? window.getMostRecentFocusOwner() : null;
    boolean hadFocus = focused != null && isAncestorOf(focused);
    boolean boardArrives = !middle.equals(board.getParent()) && !panels.containsKey(Place.PAGE);
    place(this, BorderLayout.WEST, panels.get(Place.LEFT));
    place(this, BorderLayout.EAST, panels.get(Place.RIGHT));
    place(middle, BorderLayout.NORTH, panels.get(Place.TOP));
    place(middle, BorderLayout.SOUTH, panels.get(Place.BOTTOM));
    place(middle, BorderLayout.CENTER, panels.getOrDefault(Place.PAGE, board));
    revalidate();
    repaint();
    if (hadFocus && !isAncestorOf(focused)) {
      refocus(this, boardArrives ? null : focused, this::focus);
    }
  }

  /// Gives the keyboard to the control of a rebuilt page that has the name of the one that had it.
  public static void refocus(Container page, @Nullable Component focused, Runnable otherwise) {
    String name = focused == null ? null : focused.getName();
    within(page)
        .filter(other -> name != null && name.equals(other.getName()) && other.isEnabled())
        .findFirst()
        .ifPresentOrElse(Component::requestFocusInWindow, otherwise);
  }

  /// Gives the keyboard to the board, or to the first control of a page that replaces it.
  public void focus() {
    if (middle.equals(board.getParent())) {
      board.requestFocusInWindow();
    } else {
      Container root = getFocusCycleRootAncestor();
      Optional.ofNullable(root)
          .map(Container::getFocusTraversalPolicy)
          .map(order -> order.getComponentAfter(root, middle))
          .ifPresent(Component::requestFocusInWindow);
    }
  }

  private void place(JPanel parent, String side, @Nullable JComponent panel) {
    Component before = ((BorderLayout) parent.getLayout()).getLayoutComponent(side);
    if (Objects.equals(before, panel)) {
      return;
    }
    if (before != null) {
      parent.remove(before);
    }
    if (panel != null) {
      parent.add(panel, side);
    }
  }

  /// A component and all that it holds.
  public static Stream<Component> within(Component component) {
    return component instanceof Container container
        ? Stream.concat(
            Stream.of(component),
            Arrays.stream(container.getComponents()).flatMap(Surround::within))
        : Stream.of(component);
  }
}
