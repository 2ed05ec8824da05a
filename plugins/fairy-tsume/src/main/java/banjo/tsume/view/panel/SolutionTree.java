package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.widget.Widgets;
import banjo.tsume.formats.Ply;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Solution;
import banjo.tsume.solver.Result;
import banjo.tsume.view.play.Switches;
import banjo.tsume.view.tour.Stop;
import banjo.tsume.view.tour.Stops;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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

  private final Game start;
  private final Switches switches;

  /// A tree that hands the line up to each selected move to `onChoice`.
  SolutionTree(Game start, Result result, Switches switches, Consumer<List<Stop>> onChoice) {
    this.switches = switches;
    this.start = start;
    var root = new DefaultMutableTreeNode();
    Stream<Solution> keys = result.keys().stream().map(key -> new Solution(List.of(key)));
    group(
        root,
        MESSAGES.get("solver.solutions"),
        Stream.concat(result.solutions().stream(), keys).toList());
    group(
        root,
        MESSAGES.get("solver.refutation"),
        result.refutation().map(move -> new Solution(List.of(move))).stream().toList());
    result
        .verdict()
        .flaws()
        .forEach(flaw -> group(root, MESSAGES.get("flaw." + flaw.fault()), List.of(flaw.line())));
    var renderer = Widgets.plain(new DefaultTreeCellRenderer());
    setCellRenderer(renderer);
    setModel(new DefaultTreeModel(root));
    setRootVisible(false);
    setShowsRootHandles(true);
    setOpaque(false);
    getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
    Parts.named(this, "solutions", MESSAGES.get("solver.solutions").in(switches.look().locale()));
    for (int row = 0; row < Math.min(OPEN_ROWS, getRowCount()); row++) {
      expandRow(row);
    }
    addTreeSelectionListener(_ -> {
      if (getLastSelectedPathComponent() instanceof DefaultMutableTreeNode node) {
        onChoice.accept(node.getUserObject() instanceof Label label ? label.line() : List.of());
      }
    });
  }

  private record Label(Ply ply, Stops stops, Switches switches) {
    List<Stop> line() {
      var line = new ArrayList<Stop>();
      for (Ply step = ply; step != null && step.number() > 0; step = step.parent()) {
        line.add(stop(step));
      }
      return line.reversed();
    }

    private Stop stop(Ply step) {
      try {
        return stops.at(step);
      } catch (Illegal illegal) {
        throw new IllegalStateException("The solver gave a line that cannot be played", illegal);
      }
    }

    @Override
    public String toString() {
      return ply.number() + ".  " + stop(ply).label(switches.notation());
    }
  }

  private void group(DefaultMutableTreeNode root, Text name, List<Solution> lines) {
    Ply first = Ply.root();
    lines.forEach(first::merge);
    if (!first.children().isEmpty()) {
      var node = new DefaultMutableTreeNode(name.in(switches.look().locale()));
      grow(node, first, new Stops(first, start));
      root.add(node);
    }
  }

  private void grow(DefaultMutableTreeNode node, Ply from, Stops stops) {
    Ply ply = from;
    while (ply.children().size() == 1) {
      ply = ply.children().getFirst();
      node.add(new DefaultMutableTreeNode(new Label(ply, stops, switches)));
    }
    for (Ply choice : ply.children()) {
      var branch = new DefaultMutableTreeNode(new Label(choice, stops, switches));
      grow(branch, choice, stops);
      node.add(branch);
    }
  }
}
