package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.widget.Widgets;
import banjo.tsume.engine.RuleFault;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Stop;
import banjo.tsume.view.tour.Tour;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/// The rows of the script in view, and under them the variations at the row.
final class MovePanel extends JPanel {
  private static final Messages MESSAGES = new Messages(MovePanel.class);
  private static final int EXCERPT = 60;
  private static final int KEPT_ROWS = 500;

  private final Tour tour;
  private final Desk desk;
  private final Rows moves;
  private final Rows branches;
  private final JLabel branchHeading;
  private final JScrollPane branchPane;
  private final Map<Integer, Rows.Row> written = new HashMap<>();
  private List<?> writtenFor = List.of();
  private List<String> branchLabels = List.of();

  MovePanel(Tour tour, Desk desk) {
    super(
        new MigLayout(
            "insets 8, wrap, fill, hidemode 3, gap 4", "[grow, fill]", "[grow, fill][][]"));
    this.tour = tour;
    this.desk = desk;
    setOpaque(false);
    moves =
        new Rows("moves", say("tab.moves"), this::keptRow, row -> tour.go(tour.position(), row));
    branches =
        new Rows(
            "variations", say("variations"), i -> new Rows.Row(branchLabels.get(i)), tour::follow);
    branchHeading = Widgets.label(say("variations"), Widgets.Style.MUTED);
    branchPane = Parts.scrolling(branches);
    add(Parts.scrolling(moves), "h 0:0:");
    add(branchHeading, "gapleft 8");
    add(branchPane, "h 84!");
    refresh();
  }

  void refresh() {
    Script script = tour.script();
    moves.show(script.size(), tour.detour().isEmpty() ? tour.row() : -1);
    List<Stop> stops = tour.detour().isEmpty() ? script.branches(tour.row()) : List.of();
    branchLabels = stops.stream().map(this::described).toList();
    Optional<?> played = tour.stop().flatMap(Stop::move);
    branches.show(stops.size(), stops.stream().map(Stop::move).toList().indexOf(played));
    branchHeading.setVisible(!stops.isEmpty());
    branchPane.setVisible(!stops.isEmpty());
  }

  /// Among hidden pieces a move takes long to write, so the rows in view are kept between paints.
  private Rows.Row keptRow(int row) {
    List<?> key = List.of(tour.script(), tour.script().edition(), desk.switches().notation());
    if (!key.equals(writtenFor) || written.size() > KEPT_ROWS) {
      writtenFor = key;
      written.clear();
    }
    return written.computeIfAbsent(row, this::row);
  }

  private Rows.Row row(int row) {
    Script script = tour.script();
    if (row == 0 || row >= script.size()) {
      return new Rows.Row(say("diagram"));
    }
    if (tour.isThinking()) {
      return new Rows.Row("…");
    }
    try {
      Stop stop = script.stop(row);
      boolean moved =
          stop.arrival() instanceof Stop.Forward || stop.arrival() instanceof Stop.Backward;
      String number = moved ? script.plies(row) + ".  " : "";
      String fork = script.branches(row).isEmpty() ? "" : "＋ ";
      return new Rows.Row(number + fork + described(stop), script.depth(row), false);
    } catch (RuleFault _) {
      // The plugin is named when the row is visited.
      return new Rows.Row("!");
    } catch (Refusal refusal) {
      return new Rows.Row("! " + refusal.text().in(desk.stage().locale()));
    }
  }

  private String described(Stop stop) {
    String caption =
        stop.remark().caption().in(desk.stage().locale()).strip().lines().findFirst().orElse("");
    String excerpt =
        caption.length() > EXCERPT
            ? caption.substring(0, caption.offsetByCodePoints(0, EXCERPT / 2)) + "…"
            : caption;
    return (stop.label(desk.switches().notation()) + "　" + excerpt).strip();
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
