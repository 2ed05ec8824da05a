package banjo.app.present;

import banjo.api.variant.Steps;
import banjo.api.widget.Widgets;
import banjo.app.board.BoardPanel;
import banjo.app.board.Caption;
import banjo.app.board.LiveBoard;
import banjo.app.board.Preview;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/// What the teacher sees on a second screen: the live board, the next step, the notes and the
/// solution.
final class Desk extends JPanel {
  private final Show show;
  private final Caption caption;
  private final Preview next;
  private final JLabel blanked;
  private final JTextArea nextCaption = text("next-caption");
  private final JTextArea notes = text("notes");
  private final JTextArea solution = text("solution");
  private final JPanel notesCard;
  private final JPanel solutionCard;
  private final JPanel side =
      new JPanel(new MigLayout("insets 0, wrap, gap 12, fill, hidemode 3", "[grow, fill]"));

  Desk(Show show, BoardPanel board, ControlBar bar) {
    super(
        new MigLayout(
            "insets 14 14 4 14, gap 14 6, fill, hidemode 3",
            "[grow, fill][fill]",
            "[][grow, fill][][]"));
    this.show = show;
    caption = new Caption(show::palette, 3);
    next = new Preview(show::palette);
    next.setName("next-step");
    blanked = Widgets.label(Control.TEXTS.get("blanked").in(show.locale()), Widgets.Style.ERROR);
    blanked.setVisible(false);
    JPanel coming = card("next", 45);
    coming.add(next, "h 0:100:, pushy, growy");
    coming.add(nextCaption, "wmin 0, hmax 84");
    notesCard = card("notes", 35);
    notesCard.add(scrolling(notes), "w 0:100:, h 0:20:, pushy, growy");
    solutionCard = card("solution", 20);
    solutionCard.add(scrolling(solution), "w 0:100:, h 0:20:, pushy, growy");
    add(blanked, "cell 0 0");
    add(board, "cell 0 1, w 0:100:, h 0:100:");
    add(caption, "cell 0 2, h 15%!");
    add(side, "cell 1 0 1 3, w 36%!, hmin 0, growy");
    add(bar, "cell 0 3 2 1, wmin 0");
  }

  void show(Optional<Steps.Step> step, Optional<Steps.Step> following) {
    side.setVisible(step.isPresent());
    caption.setVisible(step.isPresent());
    caption.show(step.map(Steps.Step::caption).orElse(""));
    fill(notes, step.map(Steps.Step::notes).orElse(""));
    fill(solution, step.map(Steps.Step::solution).orElse(""));
    notesCard.setVisible(!notes.getText().isBlank());
    solutionCard.setVisible(!solution.getText().isBlank());
    next.show(following.map(Steps.Step::scene).orElse(LiveBoard.EMPTY));
    fill(
        nextCaption,
        following.map(Steps.Step::caption).orElse(Control.TEXTS.get("lastStep").in(show.locale())));
  }

  void showBlanked(boolean blank) {
    blanked.setVisible(blank);
  }

  private JPanel card(String key, int share) {
    JPanel card = Widgets.card(new MigLayout("insets 12 16 12 16, wrap, fill", "[grow, fill]", ""));
    card.add(Widgets.label(Control.TEXTS.get(key).in(show.locale()), Widgets.Style.MUTED));
    side.add(card, "wmin 0, h 0:0:, growy, pushy " + share);
    return card;
  }

  private static void fill(JTextArea area, String text) {
    if (!area.getText().equals(text)) {
      area.setText(text);
    }
  }

  private static JTextArea text(String name) {
    JTextArea area = Widgets.paragraph("");
    area.setName(name);
    area.putClientProperty("FlatLaf.style", "font: 125%");
    return area;
  }

  private static JComponent scrolling(JTextArea area) {
    var scroller = new JScrollPane(area);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    scroller.setOpaque(false);
    scroller.getViewport().setOpaque(false);
    return scroller;
  }
}
