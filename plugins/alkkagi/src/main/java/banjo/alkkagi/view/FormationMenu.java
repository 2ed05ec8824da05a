package banjo.alkkagi.view;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.match.Formation;
import banjo.alkkagi.match.Placement;
import banjo.api.alkkagi.Side;
import banjo.api.scene.Area;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.widget.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/// One side's menu of formations, each with its picture: the ready-made ones, and the player's own.
record FormationMenu(
    Form form, Side side, Supplier<Placement> placement, Consumer<Placement> change) {
  JButton button() {
    JButton button = Widgets.plain(new JButton());
    button.setText(form.say("formation", placement.get().rules().name(side)));
    button.setName(side.name().toLowerCase(Locale.ROOT) + "-formation");
    button.setIcon(Symbol.FORMATION.icon(button));
    button.setRequestFocusEnabled(false);
    button.addActionListener(_ -> {
      JPopupMenu menu = menu();
      button.setComponentPopupMenu(menu);
      menu.show(button, 0, -menu.getPreferredSize().height - 4);
    });
    return button;
  }

  private JPopupMenu menu() {
    int count = placement.get().count(side);
    var saved = new SavedFormations(form.stage, count);
    var menu = new JPopupMenu();
    for (Formation formation : Formation.values()) {
      String id = "formation." + formation;
      menu.add(arrangement(id, form.say(id), formation.places(count)));
    }
    menu.addSeparator();
    List<List<Point>> own = saved.all();
    var forget = new JMenu(form.say("formation.forget"));
    for (int i = 0; i < own.size(); i++) {
      int index = i;
      String name = form.say("formation.own", i + 1);
      menu.add(arrangement("formation.own." + (i + 1), name, own.get(i)));
      forget.add(
          pictured(
              item("formation.forget." + (i + 1), name, () -> saved.remove(index)), own.get(i)));
    }
    JMenuItem save = item("formation.save", form.say("formation.save"), () -> save(saved));
    save.setEnabled(own.size() < SavedFormations.MOST);
    menu.add(save);
    if (!own.isEmpty()) {
      menu.add(forget);
    }
    return menu;
  }

  private void save(SavedFormations saved) {
    saved.add(placement.get().formation(side));
    form.stage.notice(Form.MESSAGES.get("formation.saved", saved.all().size()));
  }

  private JMenuItem arrangement(String id, String text, List<Point> places) {
    return pictured(
        item(id, text, () -> change.accept(placement.get().arranged(side, places))), places);
  }

  private JMenuItem item(String id, String text, Runnable task) {
    var item = new JMenuItem(Widgets.action(id, text, null, () -> form.act(task)));
    item.setName(id);
    return item;
  }

  private JMenuItem pictured(JMenuItem item, List<Point> places) {
    Placement arranged = placement.get().arranged(side, places);
    double size = arranged.board().size();
    var half = new Area(0, side == Side.BLACK ? size / 2 : 0, size, size / 2);
    List<Shape> stones =
        BoardArt.stones(arranged.stones().stream().filter(s -> s.side() == side).toList());
    item.setIcon(
        form.stage.thumbnail(new Scene(half, List.of(new Shape.Wood(half)), stones), 72, 36));
    return item;
  }
}
