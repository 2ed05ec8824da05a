package banjo.tsume.view.panel;

import banjo.api.widget.Column;
import banjo.api.widget.Widgets;
import banjo.tsume.view.page.Desk;
import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import net.miginfocom.swing.MigLayout;

/// Small Swing parts that several of the viewer's pages use.
public final class Parts {
  private Parts() {}

  /// A see-through panel.
  public static JPanel panel(String layout, String columns, String rows) {
    var panel = new JPanel(new MigLayout(layout, columns, rows));
    panel.setOpaque(false);
    return panel;
  }

  /// A see-through column that, when scrolled, is as wide as its view, so that paragraphs wrap.
  public static JPanel column(String layout) {
    var column =
        new Column(new MigLayout("wrap, fillx, hidemode 3, " + layout, "[grow, fill, 0:0:]"));
    column.setOpaque(false);
    return column;
  }

  /// A scroll pane with no frame and no background.
  public static JScrollPane scrolling(JComponent view) {
    var pane =
        new JScrollPane(
            view, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.setOpaque(false);
    pane.getVerticalScrollBar().setOpaque(false);
    Keys.passSideways(pane.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT));
    pane.getViewport().setOpaque(false);
    return pane;
  }

  /// Makes a list see-through, with one selection, a name for tests and one for screen readers.
  public static <L extends JList<?>> L list(L list, String id, String name) {
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setOpaque(false);
    return named(list, id, name);
  }

  public static <C extends JComponent> C named(C component, String id, String name) {
    component.setName(id);
    component.getAccessibleContext().setAccessibleName(name);
    return component;
  }

  public static JButton quiet(Action action) {
    return Widgets.styled(Widgets.button(action), Widgets.Style.QUIET);
  }

  public static JTextArea paragraph(String text, Widgets.Style style) {
    return Widgets.styled(Widgets.paragraph(text), style);
  }

  /// Gives a component a font relative to the theme's, such as `bold 120%`.
  public static <C extends JComponent> C font(C component, String font) {
    component.putClientProperty(FlatClientProperties.STYLE, "font: " + font);
    return component;
  }

  /// A field that reports each change of its text.
  public static JTextField search(String hint, String text, Consumer<String> onChange) {
    JTextField field = named(new JTextField(text), "search", hint);
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
    field.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                onChange.accept(field.getText());
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                onChange.accept(field.getText());
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
    return field;
  }

  /// The button that leaves a page.
  public static JButton back(Desk desk) {
    JButton back = quiet(desk.backAction());
    back.setText("‹ " + back.getText());
    return back;
  }

  /// Gives a button its text as a tooltip, for when it has to be shortened.
  public static <B extends AbstractButton> B tipped(B button) {
    button.setToolTipText(button.getText());
    return button;
  }

  /// A button at the foot of the window that opens a menu above itself.
  public static JButton menu(String id, String text, List<Action> actions) {
    JButton button = dropping(named(new JButton(text), id, text));
    button.addActionListener(_ -> {
      var menu = new JPopupMenu();
      actions.forEach(
          action -> menu.add(action).setName("item-" + action.getValue(Action.ACTION_COMMAND_KEY)));
      Dimension size = menu.getPreferredSize();
      menu.show(button, button.getWidth() - size.width, -size.height);
    });
    return button;
  }

  public static void onEnter(JComponent component, Runnable task) {
    component.registerKeyboardAction(
        _ -> task.run(), Keys.plain(KeyEvent.VK_ENTER), JComponent.WHEN_FOCUSED);
  }

  /// The chevron of a control that drops a list down.
  public static Icon chevron() {
    return UIManager.getIcon("Tree.expandedIcon");
  }

  /// Marks a button as one that drops a list down.
  static JButton dropping(JButton button) {
    button.setIcon(chevron());
    button.setIconTextGap(2);
    button.setHorizontalTextPosition(JButton.LEADING);
    return button;
  }
}
