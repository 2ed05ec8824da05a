package banjo.tsume.view.catalogue;

import banjo.api.text.Messages;
import banjo.tsume.view.panel.Rows;
import banjo.tsume.view.panel.SidePanel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JComponent;

/// The names of the rules in their groups, beside the board.
final class RuleList {
  private static final Messages MESSAGES = new Messages(RuleList.class);

  private final Locale locale;
  private final List<Rows.Row> rows = new ArrayList<>();
  private final List<String> ids = new ArrayList<>();
  private final Rows list;
  private final JComponent panel;

  RuleList(Shelf shelf, Locale locale, Consumer<String> onChoice) {
    this.locale = locale;
    shelf
        .groups()
        .forEach((group, entries) -> {
          add("", new Rows.Row(Shelf.name(group).in(locale), 0, true));
          entries.forEach(
              entry -> add(entry.about().id(), new Rows.Row(entry.about().name().in(locale))));
        });
    list =
        new Rows(
            "rules",
            MESSAGES.get("rules").in(locale),
            rows::get,
            row -> onChoice.accept(ids.get(row)));
    panel = SidePanel.listing(list);
  }

  private void add(String id, Rows.Row row) {
    ids.add(id);
    rows.add(row);
  }

  Locale locale() {
    return locale;
  }

  JComponent panel() {
    return panel;
  }

  void select(String id) {
    list.show(rows.size(), ids.indexOf(id));
  }
}
