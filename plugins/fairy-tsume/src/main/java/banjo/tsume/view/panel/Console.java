package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.widget.Widgets;
import banjo.tsume.lessons.Act;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.tour.Narration;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Stop;
import banjo.tsume.view.tour.Tour;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/// The card under a tour's board: the caption, and the buttons that step.
final class Console extends JPanel {
  private static final Messages MESSAGES = new Messages(Console.class);

  private static final int WIDE = 840;
  private static final int WIDEST = 1120;
  private static final int MARGINS = 80;
  private static final int MEASURED_SCRIPTS = 50;

  /// Stands for the move that opens a caption.
  private static final String MOVE = "☗ Sx53+　";

  private static final Comparator<String> BY_LENGTH =
      Comparator.comparingLong(words -> words.length() + 40 * words.lines().count());

  private final Tour tour;
  private final Narration narration;
  private final Desk desk;
  private final JTextArea caption = Parts.font(Widgets.paragraph(""), "118%");
  private final JTextArea objection = Parts.font(Parts.paragraph("", Widgets.Style.ERROR), "110%");
  private final JTextArea hint = Parts.paragraph("", Widgets.Style.MUTED);
  private final JLabel counter = Widgets.label("", Widgets.Style.MUTED);
  private final Stepping actions;
  private final JButton takeBack;
  private final JComponent text;
  private final JPanel tools = Parts.panel("insets 0, gap 2, hidemode 3", "", "");
  private final JPanel steps = Parts.panel("insets 0, gap 2", "", "");
  private final JPanel card = Widgets.card(new MigLayout("insets 9 14 7 10, gap 8 4"));
  private final String longest;
  private boolean wide;

  Console(Tour tour, Narration narration, Stepping actions, Desk desk) {
    super(new MigLayout("insets 0 10 10 10, fill", "[grow, center]", "[grow, fill]"));
    this.tour = tour;
    this.narration = narration;
    this.desk = desk;
    this.actions = actions;
    takeBack =
        Widgets.styled(
            Popups.actions("takeBack", say("takeBack"), this::retractions), Widgets.Style.QUIET);

    caption.setName("caption");
    objection.setName("objection");
    JPanel words = Parts.column("insets 0, gapy 2");
    List.of(caption, objection, hint).forEach(part -> words.add(part, "wmin 0"));
    text = Parts.scrolling(words);
    longest =
        tour.scripts().stream()
            .limit(MEASURED_SCRIPTS)
            .flatMap(script -> script.captions(desk.stage().locale()))
            .max(BY_LENGTH)
            .orElse("");
    List.of(text, tools, steps).forEach(card::add);
    tools.add(Parts.tipped(Parts.quiet(actions.undo)), "wmin 30");
    tools.add(Parts.tipped(Parts.quiet(actions.reset)), "wmin 30");
    tools.add(
        Parts.tipped(Parts.quiet(actions.action("flip", null, desk.switches()::flip))), "wmin 30");
    tools.add(Parts.tipped(takeBack), "wmin 30");
    steps.add(counter, "gapright 6");
    steps.add(signed(Widgets.button(actions.previous), "◀"), "gapright 4");
    steps.add(
        signed(
            Widgets.styled(Widgets.button(actions.next), Widgets.Style.PRIMARY),
            say("next.short") + "  ▶"));
    steps.add(signed(Parts.quiet(actions.toEnd), "▶|"));
    arrange(false);
    add(card, "w 0:%d:%<d".formatted(WIDEST));
  }

  /// The buttons stand beside the caption where there is room, and otherwise under it.
  private void arrange(boolean beside) {
    wide = beside;
    var layout = (MigLayout) card.getLayout();
    layout.setComponentConstraints(
        text, "cell 0 0 %s, w 0:0:, h 0:0:, push, grow".formatted(wide ? "1 2" : "2 1"));
    layout.setComponentConstraints(
        steps, wide ? "cell 1 0, right, top" : "cell 1 1, right, w pref!");
    layout.setComponentConstraints(tools, wide ? "cell 1 1, right, top" : "cell 0 1");
    card.invalidate();
  }

  @Override
  public void doLayout() {
    if (wide != isWide(this)) {
      arrange(isWide(this));
    }
    super.doLayout();
  }

  /// Whether the column of the board, in which a part stands, is a wide one.
  static boolean isWide(JComponent part) {
    return column(part).width >= UIScale.scale(WIDE);
  }

  private static Dimension column(JComponent part) {
    Container parent = part.getParent();
    if (parent instanceof Drawer<?> drawer) {
      return column(drawer);
    }
    return parent == null ? new Dimension() : parent.getSize();
  }

  private static JButton signed(JButton button, String sign) {
    button.getAccessibleContext().setAccessibleName(button.getText());
    Parts.tipped(button).setText(sign);
    return button;
  }

  /// As high as the longest caption needs, so that the board gets the rest and keeps its size.
  @Override
  public Dimension getPreferredSize() {
    Dimension room = column(this);
    FontMetrics font = caption.getFontMetrics(caption.getFont());
    Dimension buttons = steps.getPreferredSize();
    int beside = isWide(this) ? Math.max(buttons.width, tools.getPreferredSize().width) : 0;
    int width =
        Math.max(1, Math.min(room.width, UIScale.scale(WIDEST)) - beside - UIScale.scale(MARGINS));
    int lines = longest.lines().mapToInt(line -> 1 + font.stringWidth(MOVE + line) / width).sum();
    int most = Math.max(2, room.height / 6 / font.getHeight());
    int words =
        Math.clamp(lines, isWide(this) ? 2 : Math.min(3, most), most) * font.getHeight()
            + UIScale.scale(2);
    int inside =
        isWide(this)
            ? Math.max(words, 2 * buttons.height + UIScale.scale(4))
            : words + buttons.height + UIScale.scale(4);
    return new Dimension(0, inside + UIScale.scale(28));
  }

  private List<Action> retractions() {
    List<Action> all =
        Retractions.of(tour.stop().orElseThrow().game(), desk.switches().notation(), this::take);
    return all.isEmpty() ? List.of(actions.action("noLastMove", null, () -> {})) : all;
  }

  private void take(Act act) {
    try {
      tour.take(act);
    } catch (Refusal refusal) {
      desk.stage().error(refusal.text());
    }
  }

  void refresh() {
    Script script = tour.script();
    String said = (narration.caption() + "\n" + narration.verdict()).strip();
    String objected = narration.objection();
    write(caption, objected.isEmpty() || narration.isExplained() ? said : "");
    write(objection, objected);
    write(hint, said.isEmpty() && objected.isEmpty() ? say("hint") : "");
    int extra = tour.detour().size();
    counter.setVisible(script.size() > 1 || extra > 0);
    counter.setText(
        extra == 0 ? tour.row() + " / " + (script.size() - 1) : tour.row() + " + " + extra);
    takeBack.setVisible(script.goesBack());
    takeBack.setEnabled(
        tour.stop().filter(stop -> !(stop.arrival() instanceof Stop.Forward)).isPresent());
  }

  private static void write(JTextArea area, String text) {
    area.setVisible(!text.isEmpty());
    if (!area.getText().equals(text)) {
      area.setText(text);
      if (area.getHeight() > 0) {
        area.scrollRectToVisible(new Rectangle());
      }
    }
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
