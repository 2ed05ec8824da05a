package banjo.alkkagi.view;

import banjo.api.text.Text;
import banjo.api.widget.Widgets;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/// The bar under the board: the way back to the title screen, a hint, and buttons. Its height is
/// the same in placement and play, so that the board keeps still.
final class Bar {
  private Bar() {}

  static JComponent build(Form form, Action title, Supplier<Text> hint, List<JButton> buttons) {
    var bar = new JPanel(new MigLayout("insets 4 12 8 16, fill", "[]12[grow,fill]12[]", "[60!]"));
    bar.add(Widgets.styled(form.button(title, Symbol.BACK), Widgets.Style.QUIET));
    JTextArea words = Widgets.paragraph("");
    words.setName("hint");
    form.bind(() -> form.say(hint.get()), words::setText);
    bar.add(words, "wmin 0, hmax 60");
    String constraints = "split, h 36!";
    for (JButton button : buttons) {
      bar.add(button, constraints);
      constraints = "h 36!";
    }
    return bar;
  }
}
