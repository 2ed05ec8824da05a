package banjo.tsume.view.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/// Buttons that drop a list down. The list scrolls, since it can be longer than a menu may be.
public final class Popups {
  private static final int TALLEST = 380;

  private Popups() {}

  /// A button that offers actions, of which the user picks one.
  public static JButton actions(String id, String text, Supplier<List<Action>> actions) {
    return Parts.dropping(
        button(id, text, true, () -> actions.get().stream().map(Popups::item).toList()));
  }

  private static JButton item(Action action) {
    JButton item = Parts.quiet(action);
    item.setHorizontalAlignment(SwingConstants.LEADING);
    return item;
  }

  /// A button that offers other buttons.
  ///
  /// @param once whether the list closes at the first click
  public static JButton button(
      String id, String text, boolean once, Supplier<List<? extends AbstractButton>> items) {
    var button = new JButton(text);
    button.setName(id);
    button.addActionListener(_ -> drop(button, items.get(), once));
    return button;
  }

  private static void drop(JButton owner, List<? extends AbstractButton> items, boolean once) {
    var popup = new JPopupMenu();
    var list = new JPanel(new MigLayout("insets 2 6 2 18, wrap, gapy 2", "[grow, fill]"));
    list.setOpaque(false);
    list.setFocusCycleRoot(true);
    for (AbstractButton item : items) {
      list.add(item);
      item.addActionListener(_ -> popup.setVisible(!once));
    }
    JScrollPane pane = Parts.scrolling(list);
    pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
    Dimension size = list.getPreferredSize();
    pane.setPreferredSize(
        new Dimension(
            Math.max(size.width, owner.getWidth()), Math.min(size.height, UIScale.scale(TALLEST))));
    popup.add(pane);
    popup.show(owner, 0, owner.getHeight());
    items.stream().findFirst().ifPresent(AbstractButton::requestFocusInWindow);
  }
}
