package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.formats.Ply;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Solution;
import banjo.tsume.notation.Notation;
import banjo.tsume.solver.Result;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.play.Switches;
import banjo.tsume.view.tour.Search;
import banjo.tsume.view.tour.Stop;
import banjo.tsume.view.tour.Stops;
import banjo.tsume.view.tour.Tour;
import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseEvent;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreeSelectionModel;

/// The lines that the solver found. Play without a choice stands on one level, and each choice
/// opens a branch.
final class SolutionTree extends JTree {
  private static final Messages MESSAGES = new Messages(SolutionTree.class);
  private static final int OPEN_ROWS = 60;

  private final Search search;
  private final Switches switches;
  private final Errand spelling;
  private final Errand visiting;
  private final Map<List<?>, String> spelled = new HashMap<>();

  /// A tree that shows each selected move on a tour's board.
  SolutionTree(Search search, Result result, Tour tour, Desk desk) {
    this.search = search;
    switches = desk.switches();
    spelling = new Errand(desk.stage());
    visiting = new Errand(desk.stage());
    var root = new DefaultMutableTreeNode();
    Stream<Solution> keys = result.keys().stream().map(key -> new Solution(List.of(key)));
    group(root, "solver.solutions", Stream.concat(result.solutions().stream(), keys).toList());
    group(
        root,
        "solver.refutation",
        result.refutation().map(move -> new Solution(List.of(move))).stream().toList());
    result
        .verdict()
        .flaws()
        .forEach(flaw -> group(root, "flaw." + flaw.fault(), List.of(flaw.line())));
    setCellRenderer(Widgets.plain(new DefaultTreeCellRenderer()));
    setRowHeight(UIScale.scale(24));
    setLargeModel(true);
    setModel(new DefaultTreeModel(root));
    setRootVisible(false);
    setShowsRootHandles(true);
    setOpaque(false);
    getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
    Parts.named(this, "solutions", say("solver.solutions"));
    for (int row = 0; row < Math.min(OPEN_ROWS, getRowCount()); row++) {
      expandRow(row);
    }
    addTreeSelectionListener(_ -> visitSelected(tour));
    Parts.onEnter(this, () -> visitSelected(tour));
  }

  /// A click on the selected move shows it again, since the board may have moved on.
  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED
        && isRowSelected(getClosestRowForLocation(event.getX(), event.getY()))) {
      clearSelection();
    }
    super.processMouseEvent(event);
  }

  private void visitSelected(Tour tour) {
    if (getLastSelectedPathComponent() instanceof DefaultMutableTreeNode node
        && node.getUserObject() instanceof Label label) {
      if (search.game().isCostly()) {
        visitWhenReady(label, tour);
      } else {
        visit(label, tour);
      }
    }
  }

  /// Works the line out in the background, and shows it unless the board has moved on.
  private void visitWhenReady(Label label, Tour tour) {
    Optional<Stop> from = tour.stop();
    Notation notation = switches.notation();
    List<Ply> ahead = label.ply().mainLine();
    Solution line = (ahead.isEmpty() ? label.ply() : ahead.getLast()).path();
    visiting.start(() -> {
      notation.ponder(search.game(), line.moves());
      return () -> {
        if (tour.stop().equals(from)) {
          visit(label, tour);
        }
      };
    });
  }

  /// A move, or at the first ply the name of a group.
  private record Label(Ply ply, Stops stops, Supplier<String> text) {
    @Override
    public String toString() {
      return text.get();
    }
  }

  private void group(DefaultMutableTreeNode root, String name, List<Solution> lines) {
    Ply first = Ply.root();
    lines.forEach(first::merge);
    if (!first.children().isEmpty()) {
      var stops = new Stops(first, search.game());
      var node = new DefaultMutableTreeNode(new Label(first, stops, () -> say(name)));
      grow(node, first, stops);
      root.add(node);
    }
  }

  private void grow(DefaultMutableTreeNode node, Ply from, Stops stops) {
    Ply ply = from;
    while (ply.children().size() == 1) {
      ply = ply.children().getFirst();
      node.add(node(ply, stops));
    }
    for (Ply choice : ply.children()) {
      DefaultMutableTreeNode branch = node(choice, stops);
      grow(branch, choice, stops);
      node.add(branch);
    }
  }

  private DefaultMutableTreeNode node(Ply ply, Stops stops) {
    return new DefaultMutableTreeNode(
        new Label(ply, stops, () -> ply.number() + ".  " + spell(ply, stops)));
  }

  /// Among many hidden worlds a move is spelled in the background, and a row has dots until then.
  private String spell(Ply ply, Stops stops) {
    Notation notation = switches.notation();
    if (!search.game().isCostly()) {
      return stop(stops, ply).label(notation);
    }
    List<?> key = List.of(ply, notation);
    if (!spelled.containsKey(key) && !spelling.isRunning() && isShowing()) {
      spelling.start(
          () -> stop(stops.copy(), ply).label(notation),
          move -> {
            spelled.put(key, move);
            repaint();
          },
          _ -> {});
    }
    return spelled.getOrDefault(key, "…");
  }

  /// Shows the position after a ply, with the rest of its line ahead. A line can be very long, so
  /// its positions are worked out only when they are shown.
  private void visit(Label label, Tour tour) {
    var behind = new ArrayList<Ply>();
    for (Ply ply = label.ply(); ply != null && ply.number() > 0; ply = ply.parent()) {
      behind.add(ply);
    }
    List<Ply> plies =
        Stream.concat(behind.reversed().stream(), label.ply().mainLine().stream()).toList();
    List<Stop> before = search.origin().detour();
    var line =
        new AbstractList<Stop>() {
          @Override
          public Stop get(int index) {
            return index < before.size()
                ? before.get(index)
                : stop(label.stops(), plies.get(index - before.size()));
          }

          @Override
          public int size() {
            return before.size() + plies.size();
          }
        };
    tour.visit(search.origin().row(), line, before.size() + behind.size());
  }

  private static Stop stop(Stops stops, Ply ply) {
    try {
      return stops.at(ply);
    } catch (Illegal illegal) {
      throw new IllegalStateException("The solver gave a line that cannot be played", illegal);
    }
  }

  private String say(String key) {
    return MESSAGES.get(key).in(switches.look().locale());
  }
}
