package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.widget.Widgets;
import banjo.tsume.game.Game;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Verdict;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Search;
import banjo.tsume.view.tour.Tour;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFormattedTextField;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// Asks the solver about the diagram or the position in view, and shows its verdict and its lines.
final class SolverPanel extends JPanel {
  private static final Messages MESSAGES = new Messages(SolverPanel.class);

  private final Tour tour;
  private final Desk desk;
  private final JComboBox<String> goal = new JComboBox<>();
  private final SpinnerNumberModel plies = new SpinnerNumberModel(0, 0, Stipulation.MAX_PLIES, 1);
  private final JButton solve;
  private final JButton solveHere;
  private final JButton cancel;
  private final JProgressBar progress = new JProgressBar();
  private final JTextArea status = Widgets.paragraph("");
  private final JPanel answer = Parts.column("insets 0, gapy 6");
  private @Nullable Script script;
  private @Nullable Search search;

  /// The position that is to be solved as soon as the tour has worked it out, or -1.
  private int solveAt = -1;

  private List<?> shown = List.of();

  /// A panel that takes over the search of the one that it replaces, if any.
  SolverPanel(Tour tour, Desk desk, @Nullable SolverPanel replaced) {
    super(
        new MigLayout(
            "insets 10 12 8 8, wrap, fill, hidemode 3, gapy 6",
            "[grow, fill, 0:0:]",
            "[][][grow, fill]"));
    this.tour = tour;
    this.desk = desk;
    setOpaque(false);
    Stream.of(Goal.values()).forEach(each -> goal.addItem(say("goal." + each)));
    var length = Parts.named(new JSpinner(plies), "plies", say("solver.plies"));
    JFormattedTextField typed = ((JSpinner.DefaultEditor) length.getEditor()).getTextField();
    ((DefaultFormatter) typed.getFormatter()).setCommitsOnValidEdit(true);
    length.setToolTipText(say("solver.plies.tip"));
    solve =
        Widgets.styled(Widgets.button("solve", say("solve"), this::solve), Widgets.Style.PRIMARY);
    solveHere = Widgets.button("solveHere", say("solveHere"), this::solveHere);
    cancel = Widgets.button("cancelSolve", say("cancel"), this::cancel);
    status.setName("verdict");
    add(Parts.named(goal, "goal", say("solver.goal")), "split 3, wmin 0, growx");
    add(length, "w 70!, growx 0");
    add(Widgets.label(say("solver.plies")), "growx 0, gapright 4");
    JPanel buttons = Parts.panel("insets 0 0 0 4, fillx, hidemode 3", "[grow, fill]", "");
    buttons.add(solve, "split 4, growx");
    buttons.add(solveHere, "growx");
    buttons.add(progress, "growx, wmin 0");
    buttons.add(cancel, "growx 0");
    add(buttons);
    add(Parts.scrolling(answer), "h 0:0:");
    if (replaced != null && replaced.search != null) {
      adopt(tour.script());
      search = replaced.search;
    }
    refresh();
  }

  void solve() {
    if (tour.isThinking()) {
      solveAt = tour.position();
      return;
    }
    try {
      start(tour.script().stop(0).game(), new Search.Origin(tour.script(), 0, List.of()), 0);
    } catch (Refusal refusal) {
      desk.stage().error(refusal.text());
    }
  }

  private void solveHere() {
    var origin = new Search.Origin(tour.script(), tour.row(), tour.detour());
    int played = tour.script().plies(tour.row()) + tour.detour().size();
    tour.stop().ifPresent(stop -> start(stop.game(), origin, played));
  }

  /// Free play and games are solved with the duty to check, as tsume are.
  private void start(Game game, Search.Origin origin, int played) {
    cancel();
    Stipulation stated = game.stipulation();
    boolean problem = origin.script().isProblem();
    int length = plies.getNumber().intValue();
    int left = length - (problem ? Math.max(0, played - stated.retract()) : 0);
    Stipulation asked =
        stated
            .withGoal(List.of(Goal.values()).get(goal.getSelectedIndex()))
            .withPlies(length == 0 || left < 0 ? OptionalInt.empty() : OptionalInt.of(left))
            .withRetract(Math.max(0, stated.retract() - played))
            .withMustCheck(stated.mustCheck() || !problem);
    search = new Search(game.asking(asked), origin, desk.stage(), tour::announce);
    refresh();
  }

  void cancel() {
    if (search != null) {
      search.cancel();
    }
  }

  /// The solutions of the diagram, if the solver has found any.
  List<Solution> solutions() {
    return search == null || search.origin().row() > 0 || !search.origin().detour().isEmpty()
        ? List.of()
        : search.result().map(Result::solutions).orElse(List.of());
  }

  private void adopt(Script next) {
    script = next;
    Stipulation stated = next.problem().stipulation();
    goal.setSelectedIndex(List.of(Goal.values()).indexOf(stated.goal()));
    plies.setValue(stated.plies().orElse(0));
  }

  void refresh() {
    if (!tour.script().equals(script)) {
      Search old = search;
      search = null;
      adopt(tour.script());
      if (old != null) {
        old.cancel();
      }
    }
    if (!tour.isThinking() && solveAt >= 0) {
      boolean stayed = solveAt == tour.position();
      solveAt = -1;
      if (stayed) {
        solve();
      }
    }
    boolean running = search != null && search.isRunning();
    solve.setVisible(!running);
    solveHere.setVisible(!running);
    solveHere.setEnabled(!tour.isAtDiagram() && tour.stop().isPresent());
    progress.setVisible(running);
    progress.setIndeterminate(running);
    cancel.setVisible(running);
    status.setText(search == null ? say("solver.idle") : search.status().in(desk.stage().locale()));
    List<?> state = search == null ? List.of(0) : List.of(search, running);
    answer.repaint();
    if (!state.equals(shown)) {
      shown = state;
      answer.removeAll();
      answer.add(status, "wmin 0");
      if (search != null) {
        Search ended = search;
        ended.result().ifPresent(result -> show(ended, result));
      }
      answer.revalidate();
    }
  }

  private void show(Search ended, Result result) {
    answer.remove(status);
    Verdict verdict = result.verdict();
    Text headline =
        verdict.status() == Verdict.Status.FLAWED ? MESSAGES.get("flawed") : verdict.text();
    answer.add(Parts.font(Widgets.paragraph(headline.in(desk.stage().locale())), "bold"), "wmin 0");
    for (Verdict.Flaw flaw : verdict.flaws()) {
      answer.add(
          Parts.paragraph(flaw.text().in(desk.stage().locale()), Widgets.Style.ERROR), "wmin 0");
    }

    var tree = new SolutionTree(ended, result, tour, desk);
    answer.add(tree, "wmin 0");
    // Among many hidden worlds the line would come late, perhaps under the user's hand.
    if (!ended.game().isCostly()
        && tour.row() == ended.origin().row()
        && tour.detour().isEmpty()
        && ended.origin().detour().isEmpty()) {
      tree.setSelectionRow(0);
    }
    if (result.count().compareTo(BigInteger.valueOf(result.solutions().size())) > 0
        && result.keys().isEmpty()) {
      String listed =
          MESSAGES
              .get("solver.listed", result.solutions().size(), result.count())
              .in(desk.stage().locale());
      answer.add(Parts.paragraph(listed, Widgets.Style.MUTED), "wmin 0");
    }
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
