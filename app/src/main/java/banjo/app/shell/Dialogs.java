package banjo.app.shell;

import banjo.api.widget.Widgets;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/// Errors and questions that wait for the user.
record Dialogs(Supplier<Window> owner, Preferences preferences) {
  private static final int WIDTH = 460;

  void error(String text) {
    show(message(text), List.of(), "ok");
  }

  OptionalInt ask(String question, List<String> answers) {
    return show(message(question), answers, "cancel");
  }

  /// Shows content with a button for each answer, and one that gives none, as Escape does.
  OptionalInt show(JComponent content, List<String> answers, String none) {
    var dialog = new JDialog(owner.get(), "Banjo", Dialog.ModalityType.APPLICATION_MODAL);
    var chosen = new AtomicInteger(-1);
    var buttons = new ArrayList<JButton>();
    for (String answer : answers) {
      int index = buttons.size();
      Runnable choose =
          () -> {
            chosen.set(index);
            dialog.dispose();
          };
      buttons.add(Widgets.button("answer-" + index, answer, choose));
    }
    buttons.add(Widgets.button(none, preferences.text(none), dialog::dispose));
    var row = new JPanel(new MigLayout("insets 0, gap 8"));
    buttons.forEach(button -> row.add(button, "wmin 84"));
    var scroller = new JScrollPane(content);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
    var pane =
        new JPanel(new MigLayout("insets 24 24 18 24, wrap, gapy 22, fill", "[grow]", "[grow][]"));
    pane.add(scroller, "grow, hmax 70sp");
    pane.add(row, "right");
    dialog.setContentPane(pane);
    dialog
        .getRootPane()
        .setDefaultButton(Widgets.styled(buttons.getFirst(), Widgets.Style.PRIMARY));
    dialog
        .getRootPane()
        .registerKeyboardAction(
            _ -> dialog.dispose(),
            KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
    dialog.pack();
    dialog.setLocationRelativeTo(dialog.getOwner());
    buttons.getFirst().requestFocusInWindow();
    dialog.setVisible(true);
    return chosen.get() < 0 ? OptionalInt.empty() : OptionalInt.of(chosen.get());
  }

  private static JTextArea message(String text) {
    JTextArea words = fitted(Widgets.paragraph(text), UIScale.scale(WIDTH));
    words.setName("message");
    return words;
  }

  /// Makes a paragraph as wide as its text, up to a limit, and as high as that needs.
  static JTextArea fitted(JTextArea words, int maxWidth) {
    int longest =
        words
            .getText()
            .lines()
            .mapToInt(words.getFontMetrics(words.getFont())::stringWidth)
            .max()
            .orElse(0);
    int width = Math.min(longest + UIScale.scale(8), maxWidth);
    words.setSize(width, Short.MAX_VALUE);
    words.setPreferredSize(new Dimension(width, words.getPreferredSize().height));
    words.setMinimumSize(words.getPreferredSize());
    return words;
  }
}
