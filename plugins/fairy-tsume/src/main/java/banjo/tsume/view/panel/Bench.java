package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.Screen;
import banjo.api.widget.Widgets;
import banjo.tsume.model.Solution;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.tour.Narration;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Stop;
import banjo.tsume.view.tour.Tour;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// All that surrounds a tour's board, in one language: the heading, the caption with the buttons
/// that step, and at the side the page's own tab, the moves, the solver and the explanations.
public final class Bench {
  private static final Messages MESSAGES = new Messages(Bench.class);

  private final Tour tour;
  private final Desk desk;
  private final Narration narration;
  private final Locale locale;
  private final JLabel heading = Parts.font(Widgets.label(""), "bold 135%");
  private final JLabel subheading = Widgets.label("", Widgets.Style.MUTED);
  private final JTextArea caption = Parts.font(Widgets.paragraph(""), "118%");
  private final JTextArea objection = Parts.font(Parts.paragraph("", Widgets.Style.ERROR), "110%");
  private final JTextArea hint = Parts.paragraph("", Widgets.Style.MUTED);
  private final JLabel counter = Widgets.label("", Widgets.Style.MUTED);
  private final JTabbedPane tabs = new JTabbedPane();
  private final MovePanel moves;
  private final SolverPanel solver;
  private final ExplainPanel explain;
  private final Action previous;
  private final Action next;
  private final Action undo;
  private final Action reset;
  private final Action toEnd;
  private final JButton takeBack;
  private final Map<Screen.Place, JComponent> panels = new EnumMap<>(Screen.Place.class);

  /// The page's own tab.
  ///
  /// @param first whether it comes before the moves
  public record Tab(String name, JComponent content, boolean first) {}

  /// A bench that carries on from the one that it replaces, if any.
  public Bench(
      Tour tour,
      Narration narration,
      Desk desk,
      Tab own,
      JComponent footer,
      @Nullable Bench replaced) {
    this.tour = tour;
    this.narration = narration;
    this.desk = desk;
    locale = desk.stage().locale();
    moves = new MovePanel(tour, desk);
    solver = new SolverPanel(tour, desk, replaced == null ? null : replaced.solver);
    explain = new ExplainPanel(tour, desk);
    previous = action("previous", Keys.plain(KeyEvent.VK_LEFT), tour::previous);
    next = action("next", Keys.plain(KeyEvent.VK_RIGHT), tour::next);
    undo = action("undo", Keys.command(KeyEvent.VK_Z), tour::previous);
    reset = action("reset", null, () -> tour.goToRow(0));
    toEnd = action("toEnd", null, () -> tour.goToRow(Integer.MAX_VALUE));
    takeBack =
        Widgets.styled(
            Popups.actions("takeBack", say("takeBack"), this::retractions), Widgets.Style.QUIET);
    panels.put(Screen.Place.TOP, top());
    panels.put(Screen.Place.BOTTOM, bottom());
    panels.put(Screen.Place.RIGHT, side(own, footer));
    if (replaced != null) {
      tabs.setSelectedIndex(replaced.tabs.getSelectedIndex());
    }
  }

  public Locale locale() {
    return locale;
  }

  public Map<Screen.Place, JComponent> panels() {
    return new EnumMap<>(panels);
  }

  public List<Action> editActions() {
    return List.of(undo, reset);
  }

  public List<Action> tourActions() {
    Action solve =
        action(
            "solve",
            Keys.command(KeyEvent.VK_R),
            () -> {
              tabs.setSelectedComponent(solver);
              solver.solve();
            });
    return List.of(next, previous, toEnd, solve);
  }

  /// The solutions of the diagram, if the solver has found any.
  public List<Solution> solutions() {
    return solver.solutions();
  }

  /// Stops any search.
  public void close() {
    solver.cancel();
  }

  private JComponent top() {
    JPanel top =
        Parts.panel("insets 10 8 0 8, fillx, gap 4 0", "[sg edge][grow, fill, 0:0:][sg edge]", "");
    heading.setName("heading");
    heading.setHorizontalAlignment(JLabel.CENTER);
    subheading.setHorizontalAlignment(JLabel.CENTER);
    top.add(Parts.back(desk), "cell 0 0 1 2");
    top.add(heading, "cell 1 0, wmin 0");
    top.add(subheading, "cell 1 1, wmin 0");

    return top;
  }

  private JComponent bottom() {
    JPanel words = Parts.column("insets 0, gapy 2");
    caption.setName("caption");
    objection.setName("objection");
    words.add(caption, "wmin 0");
    words.add(objection, "wmin 0");
    words.add(hint, "wmin 0");
    JPanel buttons =
        Parts.panel("insets 0, gap 2, fillx, hidemode 2", "[][][][]push[]8[]6[][]", "");
    buttons.add(Parts.quiet(undo));
    buttons.add(Parts.quiet(reset));
    buttons.add(Parts.quiet(action("flip", null, desk.switches()::flip)));
    buttons.add(Parts.tipped(takeBack), "wmin 0");
    buttons.add(counter, "wmin 0");
    buttons.add(signed(Widgets.button(previous), "◀"));
    buttons.add(
        signed(
            Widgets.styled(Widgets.button(next), Widgets.Style.PRIMARY),
            say("next.short") + "  ▶"));
    buttons.add(signed(Parts.quiet(toEnd), "▶|"));
    JPanel card =
        Widgets.card(new MigLayout("insets 10 14 8 10, wrap, fill, gapy 4", "[grow, fill, 0:0:]"));
    card.add(Parts.scrolling(words), "h 0:0:, pushy, growy");
    card.add(buttons);
    JPanel bottom =
        new JPanel(new MigLayout("insets 0 10 12 10, fill", "[grow, center]", "[grow, fill]")) {
          // The board comes first in a low window.
          @Override
          public Dimension getPreferredSize() {
            int room = getParent() == null ? 0 : getParent().getHeight();
            return new Dimension(
                0, Math.clamp(room * 24L / 100, UIScale.scale(122), UIScale.scale(182)));
          }
        };
    bottom.add(card, "w 0:880:880");

    return bottom;
  }

  private List<Action> retractions() {
    List<Action> all =
        Retractions.of(
            tour.stop().orElseThrow().game(),
            desk.switches().notation(),
            act -> {
              try {
                tour.take(act);
              } catch (Refusal refusal) {
                desk.stage().error(refusal.text());
              }
            });
    return all.isEmpty() ? List.of(action("noLastMove", null, () -> {})) : all;
  }

  private static JButton signed(JButton button, String sign) {
    button.setToolTipText(button.getText());
    button.getAccessibleContext().setAccessibleName(button.getText());
    button.setText(sign);
    return button;
  }

  private JComponent side(Tab own, JComponent footer) {
    tabs.addTab(say("tab.moves"), moves);
    tabs.addTab(say("tab.solver"), solver);
    tabs.insertTab(own.name(), null, own.content(), null, own.first() ? 0 : 2);
    tabs.setSelectedIndex(0);
    tabs.setOpaque(false);
    tabs.putClientProperty("JTabbedPane.tabAreaAlignment", "fill");
    tabs.putClientProperty("FlatLaf.style", "background: $Banjo.card; focusColor: $Banjo.card");
    Parts.named(tabs, "tabs", own.name());
    JPanel card =
        Widgets.card(new MigLayout("insets 4 4 6 4, fill", "[grow, fill]", "[grow, fill]"));
    card.add(tabs, "w 0:0:, h 0:0:");
    JPanel side =
        new SidePanel(
            300, 0.23, "insets 12 0 12 12, wrap, fill, gapy 8", "[grow 62, fill][grow 38, fill][]");
    side.add(card, "h 0:120:");
    side.add(explain, "h 0:110:");
    side.add(footer, "wmin 0");
    return side;
  }

  /// Brings everything up to date with the tour and the switches.
  public void refresh() {
    Script script = tour.script();
    heading.setText(script.title().in(locale));
    heading.setToolTipText(heading.getText());
    String asked =
        script.isProblem()
            ? narration.stipulation(script)
            : say(
                "mode."
                    + script.mode()
                    + (script.problem().stipulation().mustCheck() ? ".checks" : ""));
    subheading.setText(
        Stream.of(asked, script.credit().in(locale))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · ")));
    subheading.setToolTipText(subheading.getText());
    String said = (narration.caption() + "\n" + narration.verdict()).strip();
    String objected = narration.objection();
    write(caption, objected.isEmpty() || narration.isExplained() ? said : "");
    write(objection, objected);
    write(hint, said.isEmpty() && objected.isEmpty() ? say("hint") : "");
    counter.setVisible(script.size() > 1 || !tour.detour().isEmpty());
    counter.setText(
        tour.detour().isEmpty() ? tour.row() + " / " + (script.size() - 1) : say("detour"));
    previous.setEnabled(!tour.isAtDiagram() || tour.position() > 0);
    next.setEnabled(tour.hasNext());
    undo.setEnabled(!tour.isAtDiagram());
    reset.setEnabled(!tour.isAtDiagram());
    takeBack.setVisible(script.goesBack());
    takeBack.setEnabled(
        tour.stop().filter(stop -> !(stop.arrival() instanceof Stop.Forward)).isPresent());
    toEnd.setEnabled(tour.row() + 1 < script.size());
    moves.refresh();
    solver.refresh();
    explain.refresh();
  }

  private static void write(JTextArea area, String text) {
    area.setVisible(!text.isEmpty());
    if (!area.getText().equals(text)) {
      area.setText(text);
      area.scrollRectToVisible(new Rectangle());
    }
  }

  private Action action(String id, @Nullable KeyStroke key, Runnable task) {
    return Widgets.action(id, say(id), key, task);
  }

  private String say(String key) {
    return MESSAGES.get(key).in(locale);
  }
}
