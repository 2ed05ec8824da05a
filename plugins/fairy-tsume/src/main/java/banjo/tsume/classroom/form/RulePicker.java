package banjo.tsume.classroom.form;

import banjo.api.fairy.About;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Rule;
import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.game.Rulebook;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.panel.Popups;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.SwingConstants;

/// A button that names the chosen rules, and drops down all that are installed.
///
/// @param pieces whether fairy and hidden pieces are offered too
public record RulePicker(
    Desk desk, boolean pieces, Supplier<List<String>> chosen, Consumer<List<String>> change) {
  private static final Messages MESSAGES = new Messages(RulePicker.class);

  /// Adds it to a form, under the key `rules`.
  public void addTo(Form form) {
    form.row("rules", () -> button(form));
  }

  private JButton button(Form form) {
    JButton button = Widgets.plain(Popups.button("rules", "", false, this::boxes));
    button.setHorizontalAlignment(SwingConstants.LEADING);
    button.putClientProperty("FlatLaf.style", "margin: 4,8,4,6");
    button.setLayout(new BorderLayout());
    button.add(new JLabel(" ", Parts.chevron(), SwingConstants.TRAILING), BorderLayout.EAST);
    form.watch(() -> {
      String names = names(chosen.get(), desk.rulebook(), desk.stage().locale());
      button.setText(names);
      button.setToolTipText(names);
    });
    return button;
  }

  /// The names of these rules, or words that say that there is none.
  public static String names(List<String> ids, Rulebook rulebook, Locale locale) {
    return ids.isEmpty()
        ? MESSAGES.get("ordinary").in(locale)
        : ids.stream()
            .map(id -> rulebook.entry(id).map(e -> e.about().name().in(locale)).orElse(id))
            .collect(Collectors.joining(" + "));
  }

  private List<JCheckBox> boxes() {
    Locale locale = desk.stage().locale();
    var boxes = new ArrayList<JCheckBox>();
    // A rule whose plugin is gone is listed so that it can be taken off.
    chosen.get().stream()
        .filter(id -> desk.rulebook().entry(id).isEmpty())
        .forEach(id -> boxes.add(box(id, id)));
    for (Rulebook.Entry entry : desk.rulebook().entries()) {
      About about = entry.about();
      boolean piece = entry.topic() instanceof FairyPiece || entry.topic() instanceof Hiding;
      if (entry.topic() instanceof Rule
          && (pieces || !piece || chosen.get().contains(about.id()))) {
        boxes.add(box(about.id(), about.name().in(locale)));
        boxes.getLast().setToolTipText(about.gist().in(locale));
      }
    }
    return boxes;
  }

  private JCheckBox box(String id, String name) {
    JCheckBox box = Widgets.plain(new JCheckBox());
    box.setText(name);
    box.setName("rule-" + id);
    box.setOpaque(false);
    box.setSelected(chosen.get().contains(id));
    box.addActionListener(_ -> {
      var rules = new ArrayList<>(chosen.get());
      if (!rules.remove(id)) {
        rules.add(id);
      }
      change.accept(List.copyOf(rules));
    });
    return box;
  }
}
