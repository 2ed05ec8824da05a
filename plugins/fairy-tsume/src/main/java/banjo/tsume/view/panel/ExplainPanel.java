package banjo.tsume.view.panel;

import banjo.api.scene.Area;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.view.board.Badges;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Switches;
import banjo.tsume.view.tour.Findings;
import banjo.tsume.view.tour.Findings.Finding;
import banjo.tsume.view.tour.Tour;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// The switches for the overlays, and what the board's marks mean in words.
final class ExplainPanel extends JPanel {
  private static final Messages MESSAGES = new Messages(ExplainPanel.class);

  private final Tour tour;
  private final Desk desk;
  private final Errand spelling;
  private final JCheckBox compare;
  private final JCheckBox mate;
  private final JComboBox<String> reach = new JComboBox<>();
  private final JPanel lines = Parts.column("insets 0 0 0 4, gapy 5");
  private @Nullable List<Finding> shown;

  ExplainPanel(Tour tour, Desk desk) {
    super(
        new MigLayout(
            "insets 10 12 8 8, wrap, fill, gapy 2", "[grow, fill, 0:0:]", "[][][]6[grow, fill]"));
    this.tour = tour;
    this.desk = desk;
    spelling = new Errand(desk.stage());
    Widgets.styled(this, Widgets.Style.CARD);
    Switches switches = desk.switches();
    compare = check("compare", switches::setCompare);
    mate = check("whyMate", switches::setMate);
    for (Switches.Reach whose : Switches.Reach.values()) {
      reach.addItem(say("reach." + whose));
    }
    Parts.named(reach, "reach", say("reach"));
    reach.addActionListener(
        _ -> switches.setReach(List.of(Switches.Reach.values()).get(reach.getSelectedIndex())));
    add(reach, "gapright 4, gapbottom 3");
    add(compare);
    add(mate);
    add(Parts.scrolling(lines), "h 0:0:");
    refresh();
  }

  private JCheckBox check(String id, Consumer<Boolean> setter) {
    var box = new JCheckBox(say(id));
    box.setName(id);
    box.setOpaque(false);
    box.addActionListener(_ -> setter.accept(box.isSelected()));
    return box;
  }

  void refresh() {
    Switches switches = desk.switches();
    compare.setSelected(switches.compare());
    mate.setSelected(switches.mate());
    mate.setText(
        say(
            tour.board()
                .flatMap(LiveGame::verdict)
                .map(is -> is ? "whyMate.is" : "whyMate")
                .orElse("whyMate.open")));
    reach.setSelectedIndex(List.of(Switches.Reach.values()).indexOf(switches.reach()));
    spelling.cancel();
    tour.board().ifPresentOrElse(this::explain, () -> show(List.of()));
  }

  private void explain(LiveGame board) {
    List<Finding> marks = Findings.ofMarks(board, desk.switches());
    Supplier<List<Finding>> all = Findings.ofOverlays(board, desk.switches(), marks);
    if (board.game().isCostly()) {
      show(marks);
      spelling.start(all::get, this::show, _ -> {});
    } else {
      show(all.get());
    }
  }

  private void show(List<Finding> findings) {
    if (findings.equals(shown)) {
      return;
    }
    shown = findings;
    lines.removeAll();
    for (Finding finding : findings) {
      var badge = Badges.of(Point.ORIGIN, finding.sign(), 0.6, finding.hue().ink());
      var sign = new Scene(new Area(-0.55, -0.5, 1.1, 1), List.of(), List.of(badge));
      lines.add(new JLabel(desk.stage().thumbnail(sign, 22, 20)), "split 2, top, growx 0, w pref!");
      lines.add(Widgets.paragraph(finding.text()), "growx, w 0:0:");
    }
    if (findings.isEmpty()) {
      lines.add(Parts.paragraph(say("noMarks"), Widgets.Style.MUTED), "wmin 0");
    }
    lines.revalidate();
    lines.repaint();
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
