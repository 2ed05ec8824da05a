package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.variant.Screen;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.model.Solution;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.tour.Narration;
import banjo.tsume.view.tour.Tour;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// All that surrounds a tour's board, in one language: the heading, the caption with the buttons
/// that step, and at the side the page's own tab, the moves, the solver and the explanations.
public final class Bench {
  private static final Messages MESSAGES = new Messages(Bench.class);

  private static final String ROWS = "[grow 62, fill][grow 38, fill][]";
  private static final String ROWS_WHILE_SOLVING = "[grow 85, fill][grow 15, fill][]";

  private final Tour tour;

  private final Narration narration;
  private final Locale locale;
  private final Heading heading;
  private final Drawer<JTabbedPane> tabs;
  private final JPanel side =
      new SidePanel(300, 0.23, "insets 12 0 12 12, wrap, fill, gapy 8", ROWS);
  private final Drawer<MovePanel> moves;
  private final Drawer<SolverPanel> solver;
  private final Drawer<ExplainPanel> explain;
  private final Stepping stepping;
  private final Drawer<Console> console;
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
      Supplier<Tab> own,
      Supplier<JComponent> footer,
      @Nullable Bench replaced) {
    this.tour = tour;
    this.narration = narration;

    Stage stage = desk.stage();
    locale = stage.locale();
    SolverPanel earlier = replaced == null ? null : replaced.solver.opened().orElse(null);
    moves = new Drawer<>(() -> new MovePanel(tour, desk));
    solver = new Drawer<>(() -> new SolverPanel(tour, desk, earlier));
    stepping = new Stepping(tour, locale);
    console = Drawer.soon(stage, () -> new Console(tour, narration, stepping, desk));
    heading = new Heading(desk);
    panels.put(Screen.Place.TOP, heading);
    panels.put(Screen.Place.BOTTOM, console);
    panels.put(Screen.Place.RIGHT, side);
    if (earlier != null) {
      solver.open();
    }
    int chosen =
        replaced == null ? 0 : replaced.tabs.opened().map(JTabbedPane::getSelectedIndex).orElse(0);
    tabs = Drawer.soon(stage, () -> tabs(own.get(), chosen));
    explain = Drawer.soon(stage, () -> new ExplainPanel(tour, desk));
    JPanel card =
        Widgets.card(new MigLayout("insets 4 4 6 4, fill", "[grow, fill]", "[grow, fill]"));
    card.add(tabs, "w 0:0:, h 0:0:");
    side.add(card, "h 0:120:");
    side.add(explain, "h 0:110:");
    side.add(Drawer.soon(stage, footer), "wmin 0");
  }

  public Locale locale() {
    return locale;
  }

  public Map<Screen.Place, JComponent> panels() {
    return new EnumMap<>(panels);
  }

  public List<Action> editActions() {
    return stepping.editActions();
  }

  public List<Action> tourActions() {
    Action solve =
        Widgets.action(
            "solve",
            say("solve"),
            Keys.command(KeyEvent.VK_R),
            () -> {
              tabs.open().setSelectedComponent(solver);
              solver.open().solve();
            });
    return Stream.concat(stepping.stepActions().stream(), Stream.of(solve)).toList();
  }

  /// The solutions of the diagram, if the solver has found any.
  public List<Solution> solutions() {
    return solver.opened().map(SolverPanel::solutions).orElse(List.of());
  }

  public void stopSolving() {
    solver.opened().ifPresent(SolverPanel::cancel);
  }

  private JTabbedPane tabs(Tab own, int chosen) {
    var tabs = new JTabbedPane();
    tabs.addTab(say("tab.moves"), moves);
    tabs.addTab(say("tab.solver"), solver);
    tabs.insertTab(own.name(), null, own.content(), null, own.first() ? 0 : 2);
    tabs.setOpaque(false);
    tabs.putClientProperty("JTabbedPane.tabAreaAlignment", "fill");
    tabs.putClientProperty("FlatLaf.style", "background: $Banjo.card; focusColor: $Banjo.card");
    Parts.named(tabs, "tabs", own.name());
    tabs.addChangeListener(_ -> {
      ((MigLayout) side.getLayout())
          .setRowConstraints(
              solver.equals(tabs.getSelectedComponent()) ? ROWS_WHILE_SOLVING : ROWS);
      side.revalidate();
    });
    tabs.setSelectedIndex(chosen);
    Drawer.follow(tabs);
    return tabs;
  }

  /// Brings everything up to date with the tour and the switches.
  public void refresh() {
    heading.show(tour.script(), narration);
    stepping.refresh();
    console.opened().ifPresent(Console::refresh);
    moves.opened().ifPresent(MovePanel::refresh);
    solver.opened().ifPresent(SolverPanel::refresh);
    explain.opened().ifPresent(ExplainPanel::refresh);
  }

  private String say(String key) {
    return MESSAGES.get(key).in(locale);
  }
}
