package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Diagram;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.panel.Popups;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/// The positions of a lesson, as a strip of pictures. Only those in view are drawn.
final class SlideList {
  private static final Messages MESSAGES = new Messages(SlideList.class);
  private static final int PICTURE = 84;
  private static final int REMEMBERED = 64;

  private final Desk desk;
  private final Workbench bench;
  private final JPanel panel =
      new JPanel(
          new MigLayout("insets 8 10 12 0, wrap, gap 4", "[148!, fill]", "[][grow, fill][]"));
  private final JList<Slide> list;
  private final Map<Diagram, Icon> pictures = new HashMap<>();
  private final JButton up;
  private final JButton down;
  private final JButton remove;
  private List<Slide> listed = List.of();
  private boolean refreshing;

  /// Builds the strip.
  ///
  /// @param additions the ways to add a position
  SlideList(Desk desk, Workbench bench, List<Action> additions) {
    this.desk = desk;
    this.bench = bench;
    list = new JList<>();
    list.setName("positions");
    list.getAccessibleContext().setAccessibleName(say("slides"));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setFixedCellWidth(1);
    list.setFixedCellHeight(UIScale.scale(PICTURE + 34));
    list.setCellRenderer(new Cell());
    list.addListSelectionListener(_ -> goToSelected());
    up = button("slide.up", "↑", () -> bench.edit(d -> d.movedTo(d.index() - 1)));
    down = button("slide.down", "↓", () -> bench.edit(d -> d.movedTo(d.index() + 1)));
    remove = button("slide.remove", "×", () -> bench.edit(Draft::withoutSlide));
    panel.add(Popups.actions("slide.add", say("slide.add"), () -> additions), "wmin 0");
    panel.add(Parts.scrolling(list), "hmin 0, h 100");
    panel.add(up, "split 3, sg tool");
    panel.add(down, "sg tool");
    panel.add(remove, "sg tool");
  }

  private JButton button(String key, String sign, Runnable task) {
    JButton button = Widgets.button(key, sign, task);
    button.setToolTipText(say(key));
    button.getAccessibleContext().setAccessibleName(say(key));
    return button;
  }

  JComponent panel() {
    return panel;
  }

  private void goToSelected() {
    int index = list.getSelectedIndex();
    if (!refreshing && index >= 0 && index != bench.draft().index()) {
      bench.edit(draft -> draft.at(index));
    }
  }

  void refresh() {
    Draft draft = bench.draft();
    refreshing = true;
    if (!listed.equals(draft.lesson().slides())) {
      listed = draft.lesson().slides();
      list.setListData(listed.toArray(Slide[]::new));
    }
    list.setSelectedIndex(draft.index());
    list.ensureIndexIsVisible(draft.index());
    refreshing = false;
    up.setEnabled(draft.index() > 0);
    down.setEnabled(draft.index() < listed.size() - 1);
    remove.setEnabled(listed.size() > 1);
  }

  private Icon picture(Diagram diagram) {
    if (pictures.size() > REMEMBERED) {
      pictures.clear();
    }
    Look look = desk.look().withForm(Look.Form.CLOSE_UP);
    return pictures.computeIfAbsent(
        diagram,
        _ ->
            desk.stage()
                .thumbnail(
                    new BoardPicture(diagram, desk.rulebook(), look).scene(), PICTURE, PICTURE));
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }

  private final class Cell extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> list, Object value, int index, boolean selected, boolean focused) {
      Slide slide = (Slide) value;
      String title =
          slide.title().isEmpty()
              ? say("role." + slide.role().id())
              : slide.title().in(desk.stage().locale());
      super.getListCellRendererComponent(
          list, (index + 1) + ". " + title, index, selected, focused);
      setIcon(picture(slide.problem().diagram()));
      setToolTipText(title);
      setHorizontalAlignment(SwingConstants.CENTER);
      setHorizontalTextPosition(SwingConstants.CENTER);
      setVerticalTextPosition(SwingConstants.BOTTOM);
      return this;
    }
  }
}
