package banjo.api.widget;

import java.awt.LayoutManager;
import java.awt.event.ActionEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;

/// Makes Swing components that follow the theme and show all text as it is, never as HTML.
public final class Widgets {
  private static final String ITEMS = "banjo.items";

  private Widgets() {}

  /// The roles that the theme gives a look to.
  public enum Style {
    /// The largest text, for a label.
    TITLE,
    /// A section's name, for a label.
    HEADING,
    /// Quiet text, for a label or a paragraph.
    MUTED,
    /// Something wrong, for a label or a paragraph.
    ERROR,
    /// The one button that matters most, in lime.
    PRIMARY,
    /// A button with no frame.
    QUIET,
    /// A raised, rounded surface, for a panel or a button.
    CARD,
    /// A card with a lime frame.
    ACTIVE_CARD
  }

  /// Gives a component a style, in place of the one that it had.
  public static <C extends JComponent> C styled(C component, Style style) {
    component.putClientProperty("FlatLaf.styleClass", style.name());
    return component;
  }

  /// Stops a component from reading its text as HTML. Call it before setting the text.
  public static <C extends JComponent> C plain(C component) {
    component.putClientProperty("html.disable", true);
    return component;
  }

  /// One line of text.
  public static JLabel label(String text) {
    JLabel label = plain(new JLabel());
    label.setText(text);
    return label;
  }

  /// One line of text in a style.
  public static JLabel label(String text, Style style) {
    return styled(label(text), style);
  }

  /// Text that wraps. In MigLayout, give it `growx, wmin 0`.
  public static JTextArea paragraph(String text) {
    JTextArea area =
        new JTextArea() {
          @Override
          public void updateUI() {
            super.updateUI();
            // A file dropped on the text then goes to the window.
            setDropTarget(null);
          }

          // Swing learns the height for a new width only on painting, which may be out of view.
          @Override
          public void setBounds(int x, int y, int width, int height) {
            if (width != getWidth()) {
              SwingUtilities.invokeLater(this::askForRoom);
            }
            super.setBounds(x, y, width, height);
          }

          private void askForRoom() {
            if (isShowing() && getPreferredSize().height != getHeight()) {
              revalidate();
            }
          }
        };
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    area.setText(text);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    // With no border at all, a new theme would bring its own.
    area.setBorder(BorderFactory.createEmptyBorder());
    return area;
  }

  /// A raised, rounded panel.
  public static JPanel card(LayoutManager layout) {
    return styled(new JPanel(layout), Style.CARD);
  }

  /// An action for menus and buttons.
  ///
  /// @param id the name that its buttons get, by which tests find them
  public static Action action(String id, String text, @Nullable KeyStroke key, Runnable task) {
    var action =
        new AbstractAction(text) {
          @Override
          public void actionPerformed(ActionEvent event) {
            task.run();
          }
        };
    action.putValue(Action.ACTION_COMMAND_KEY, id);
    action.putValue(Action.ACCELERATOR_KEY, key);
    return action;
  }

  /// A button for an action, named by the action's id.
  public static JButton button(Action action) {
    JButton button = plain(new JButton());
    button.setAction(action);
    button.setName((String) action.getValue(Action.ACTION_COMMAND_KEY));
    return button;
  }

  /// A button that is in no menu.
  public static JButton button(String id, String text, Runnable task) {
    return button(action(id, text, null, task));
  }

  /// An action that a menu shows as a submenu of other actions.
  public static Action submenu(String id, String text, List<Action> items) {
    Action action = action(id, text, null, () -> {});
    action.putValue(ITEMS, items.toArray(Action[]::new));
    return action;
  }

  /// The items of a [#submenu]; any other action has none.
  public static List<Action> items(Action action) {
    return action.getValue(ITEMS) instanceof Action[] items ? List.of(items) : List.of();
  }
}
