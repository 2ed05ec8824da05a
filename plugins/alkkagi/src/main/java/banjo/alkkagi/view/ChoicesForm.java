package banjo.alkkagi.view;

import banjo.alkkagi.match.InstalledRule;
import banjo.alkkagi.match.Mode;
import banjo.alkkagi.opponent.Level;
import banjo.api.alkkagi.Side;
import banjo.api.text.Refusal;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import net.miginfocom.swing.MigLayout;

/// The controls of the title screen. The common choices are in view, and the rest are folded away.
record ChoicesForm(Form form, Choices choices) {
  private static final List<Integer> HANDICAPS = List.of(0, 1, 2, 3, -1, -2, -3);

  void addTo(JPanel column) {
    form.stage.inTurn(() -> addMatch(column));
    form.stage.inTurn(() -> addHouseRules(column));
    var more = new JPanel(new MigLayout("insets 0, wrap 2, fillx", "[]12[grow,fill]"));
    form.stage.inTurn(() -> addFold(column, more));
    form.stage.inTurn(() -> addNames(more));
    form.stage.inTurn(() -> addSeries(more));
  }

  private void addMatch(JPanel column) {
    column.add(caption("stones"), "gaptop 14");
    column.add(
        segments(
            "stones",
            Choices.COUNTS,
            Object::toString,
            () -> choices.stones,
            choices::chooseStones));
    column.add(caption("opponent"), "gaptop 8");
    column.add(
        segments(
            "opponent",
            List.of(Mode.values()),
            mode -> form.say(Words.of(mode)),
            () -> choices.mode,
            mode -> choices.mode = mode),
        "wmin 0");
    column.add(
        form.paragraph("mode", () -> Form.MESSAGES.get("mode." + choices.mode + ".note")),
        "wmin 0");
  }

  private void addHouseRules(JPanel column) {
    List<InstalledRule> rules = choices.rulebook().all();
    if (!rules.isEmpty()) {
      column.add(caption("houseRules"), "gaptop 8");
    }
    for (InstalledRule rule : rules) {
      JCheckBox box =
          check(
              "rule-" + rule.id(),
              form.say(rule.name()),
              () -> choices.has(rule.id()),
              on -> choose(rule, on));
      column.add(box, "wmin 0, gapbottom 0");
      column.add(
          form.paragraph("summary-" + rule.id(), rule::summary), "wmin 0, gapleft 26, gaptop 0");
    }
  }

  private void addFold(JPanel column, JPanel more) {
    JButton fold =
        Widgets.styled(
            Widgets.button(form.action("more", null, () -> choices.unfolded = !choices.unfolded)),
            Style.QUIET);
    form.bind(
        () -> choices.unfolded,
        open -> {
          more.setVisible(open);
          fold.setIcon((open ? Symbol.OPENED : Symbol.CLOSED).icon(fold));
        });
    // On a small screen they unfold below the part that is in view.
    more.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentShown(ComponentEvent event) {
            Optional.ofNullable(more.getRootPane()).ifPresent(JRootPane::validate);
            more.scrollRectToVisible(new Rectangle(more.getSize()));
          }
        });
    column.add(fold, "growx 0, gaptop 4");
    column.add(more, "wmin 0");
  }

  private void addNames(JPanel panel) {
    panel.add(caption("names"));
    panel.add(nameField(Side.BLACK), "split 2, sg name, w 0:0:");
    panel.add(nameField(Side.WHITE), "sg name, w 0:0:");
  }

  private void addSeries(JPanel panel) {
    panel.add(caption("series"));
    panel.add(
        segments(
            "series",
            List.of(1, 3, 5),
            n -> n == 1 ? form.say("oneGame") : form.say("bestOf", n),
            () -> choices.bestOf,
            n -> choices.bestOf = n),
        "wmin 0");
    panel.add(caption("handicap"));
    panel.add(handicap());
    panel.add(
        check("coach", form.say("coach.long"), () -> choices.coach, choices::chooseCoach),
        "span, wmin 0");
  }

  private JComponent handicap() {
    var box = new JComboBox<String>();
    box.setName("handicap");
    box.getAccessibleContext().setAccessibleName(form.say("handicap"));
    for (int extra : HANDICAPS) {
      String side = extra > 0 ? "handicap.black" : "handicap.white";
      box.addItem(extra == 0 ? form.say("handicap.none") : form.say(side, Math.abs(extra)));
    }
    box.setSelectedIndex(HANDICAPS.indexOf(choices.handicap));
    box.addActionListener(
        _ -> form.act(() -> choices.handicap = HANDICAPS.get(box.getSelectedIndex())));
    return box;
  }

  private JComponent nameField(Side side) {
    var field = new JTextField(choices.names.get(side));
    String id = side.name().toLowerCase(Locale.ROOT) + "-player";
    field.setName(id);
    field.putClientProperty("JTextField.placeholderText", form.say(id));
    field.getAccessibleContext().setAccessibleName(form.say(id));
    form.bind(() -> side == Side.BLACK || Level.in(choices.mode).isEmpty(), field::setEnabled);
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                changedUpdate(event);
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                changedUpdate(event);
              }

              @Override
              public void changedUpdate(DocumentEvent event) {
                choices.names.put(side, field.getText());
              }
            });
    return field;
  }

  private void choose(InstalledRule rule, boolean on) {
    try {
      choices.chooseRule(rule.id(), on);
    } catch (Refusal refusal) {
      form.stage.error(refusal.text());
    }
  }

  private JLabel caption(String key) {
    JLabel label = Widgets.label(form.say(key));
    label.putClientProperty("FlatLaf.style", "font: bold");
    return label;
  }

  private JCheckBox check(String id, String text, BooleanSupplier on, Consumer<Boolean> set) {
    JCheckBox box = Widgets.plain(new JCheckBox());
    box.setText(text);
    box.setName(id);
    form.bind(on::getAsBoolean, box::setSelected);
    box.addActionListener(_ -> {
      form.act(() -> set.accept(box.isSelected()));
      box.setSelected(on.getAsBoolean());
    });
    return box;
  }

  /// A row of buttons of which one is down.
  private <T> JComponent segments(
      String id, List<T> values, Function<T, String> text, Supplier<T> chosen, Consumer<T> choose) {
    var row = new JPanel(new MigLayout("insets 0, fillx, gap 4", "[grow,fill]"));
    var group = new ButtonGroup();
    for (T value : values) {
      var button = new JToggleButton(text.apply(value), value.equals(chosen.get()));
      button.setName(id + "-" + value.toString().toLowerCase(Locale.ROOT));
      button.putClientProperty("FlatLaf.style", "margin: 4,4,4,4; minimumWidth: 0");
      button.getAccessibleContext().setAccessibleName(form.say(id) + ": " + text.apply(value));
      button.addActionListener(_ -> form.act(() -> choose.accept(value)));
      group.add(button);
      row.add(button, "growx, h 34!");
    }
    return row;
  }
}
