package banjo.app.shell;

import banjo.app.pace.Turns;
import java.awt.Component;
import java.awt.Window;
import java.util.List;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JViewport;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/// Gives components the look that is installed now, one control in each turn.
record Restyler(Turns turns) {
  private static final String LOOK = "banjo.look";

  /// Restyles what is in every window.
  void restyleWindows(Object before) {
    for (Window window : Window.getWindows()) {
      if (window instanceof RootPaneContainer root && window.isDisplayable()) {
        restyle(root.getRootPane(), before);
      }
    }
  }

  /// Restyles a component and all that it holds, unless it has the present look.
  ///
  /// @param first the look that it has if it was never restyled
  void restyle(JComponent component, Object first) {
    turns.add(() -> {
      Object look = UIManager.getLookAndFeel();
      if (look.equals(Objects.requireNonNullElse(component.getClientProperty(LOOK), first))) {
        return;
      }
      component.putClientProperty(LOOK, look);
      if (!holdsControls(component)) {
        SwingUtilities.updateComponentTreeUI(component);
        return;
      }
      component.updateUI();
      for (Component part : List.of(component.getComponents())) {
        if (part instanceof JComponent inner) {
          restyle(inner, first);
        }
      }
    });
  }

  private static boolean holdsControls(JComponent component) {
    return switch (component) {
      case JRootPane _, JLayeredPane _, JPanel _, JScrollPane _, JViewport _, JTabbedPane _ ->
          component.getComponentPopupMenu() == null;
      default -> false;
    };
  }
}
