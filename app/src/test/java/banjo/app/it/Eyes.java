package banjo.app.it;

import banjo.app.board.BoardPanel;
import banjo.app.board.Caption;
import com.formdev.flatlaf.ui.FlatTitlePane;
import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicArrowButton;
import javax.swing.text.JTextComponent;

/// What a user sees of Swing's components. Use it on the event thread.
final class Eyes {
  private Eyes() {}

  /// The components on show, those of the newest window first.
  static Stream<Component> showing() {
    return Arrays.asList(Window.getWindows()).reversed().stream().flatMap(Eyes::within);
  }

  static String text(Component component) {
    return switch (component) {
      case JLabel label when label.getText() != null -> label.getText();
      case AbstractButton button when button.getText() != null -> button.getText();
      case JTextComponent field -> field.getText();
      case Caption caption -> caption.text();
      default -> "";
    };
  }

  /// The buttons and texts that have less room than they need, and that no scrolling would show.
  static List<String> cutOff() {
    // What has just been added may not have been laid out yet.
    Arrays.stream(Window.getWindows()).forEach(Window::validate);
    return showing()
        .filter(component -> !text(component).isBlank() && isCutOff((JComponent) component))
        .map(Eyes::text)
        .toList();
  }

  /// The controls of which a screen reader would have nothing to say.
  static List<String> unnamed() {
    return controls()
        .filter(control ->
            Objects.toString(control.getAccessibleContext().getAccessibleName(), "")
                .codePoints()
                .noneMatch(Character::isLetterOrDigit))
        .map(Eyes::describe)
        .toList();
  }

  /// The controls that neither Tab nor a menu reaches.
  static List<String> outOfReach() {
    Set<String> inMenus =
        showing()
            .filter(JMenu.class::isInstance)
            .flatMap(menu -> Stream.of(((JMenu) menu).getMenuComponents()))
            .map(Component::getName)
            .collect(Collectors.toSet());
    return controls()
        .filter(control ->
            !control.isFocusable()
                && !(control instanceof JMenu)
                && !inMenus.contains("menu-" + control.getName()))
        // Each of the projector's buttons has a key.
        .filter(control -> !describe(control).contains("projector-"))
        .map(Eyes::describe)
        .toList();
  }

  private static Stream<Component> controls() {
    return showing()
        .filter(
            component -> SwingUtilities.getAncestorOfClass(FlatTitlePane.class, component) == null)
        .filter(component ->
            switch (component) {
              case AbstractButton button -> !(button instanceof BasicArrowButton);
              case JTextComponent field ->
                  field.isEditable()
                      && SwingUtilities.getAncestorOfClass(JSpinner.class, field) == null;
              case JComboBox<?> _, JList<?> _, JTree _, JSpinner _, JSlider _, BoardPanel _ -> true;
              default -> false;
            });
  }

  private static String describe(Component control) {
    return control.getClass().getName() + " " + control.getName() + " " + text(control);
  }

  private static boolean isCutOff(JComponent component) {
    Rectangle seen = component.getVisibleRect();
    boolean scrolls = SwingUtilities.getAncestorOfClass(JViewport.class, component) != null;
    int width = scrolls ? component.getWidth() : seen.width;
    int height = scrolls ? component.getHeight() : seen.height;
    int lacking = component.getPreferredSize().width - width;
    boolean shortened =
        switch (component) {
          case AbstractButton _ -> lacking > 0;
          case JLabel label -> lacking > 2 && label.getToolTipText() == null;
          default -> false;
        };
    return shortened || height + 2 < component.getPreferredSize().height;
  }

  private static Stream<Component> within(Component component) {
    if (!component.isShowing()) {
      return Stream.empty();
    }
    Component[] children =
        component instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(Eyes::within));
  }
}
