package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.tour.Narration;
import banjo.tsume.view.tour.Script;
import java.awt.Dimension;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// The row above a tour's board: the way back, the title, and what is asked.
final class Heading extends JPanel {
  private static final Messages MESSAGES = new Messages(Heading.class);

  private final MigLayout layout =
      new MigLayout("insets 6 8 0 8, fillx, gap 12 0", "[sg edge][grow, center, 0:0:][sg edge]");
  private final JLabel title = Parts.font(Widgets.label(""), "bold 135%");
  private final JLabel asked = Widgets.label("", Widgets.Style.MUTED);
  private final Locale locale;
  private boolean wide;

  Heading(Desk desk) {
    locale = desk.stage().locale();
    setLayout(layout);
    title.setName("heading");
    add(Parts.back(desk), "cell 0 0 1 2");
    add(title, "cell 1 0, wmin 0");
    add(asked, "cell 1 1, wmin 0");
  }

  /// Both lines share one where there is room, which leaves more for the board.
  @Override
  public Dimension getPreferredSize() {
    if (wide != Console.isWide(this)) {
      wide = !wide;
      layout.setComponentConstraints(
          asked, wide ? "cell 1 0, wmin 0, gapleft 14" : "cell 1 1, wmin 0");
    }
    return super.getPreferredSize();
  }

  void show(Script script, Narration narration) {
    String mode =
        "mode." + script.mode() + (script.problem().stipulation().mustCheck() ? ".checks" : "");
    String task =
        script.isProblem() ? narration.stipulation(script) : MESSAGES.get(mode).in(locale);
    String credit = script.credit().in(locale);
    write(title, script.title().in(locale));
    write(asked, credit.isEmpty() ? task : task + " · " + credit);
  }

  private static void write(JLabel label, String text) {
    label.setText(text);
    label.setToolTipText(text);
  }
}
