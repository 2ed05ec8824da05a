package banjo.tsume.classroom.form;

import banjo.api.text.Messages;
import banjo.api.variant.Stage;
import banjo.api.widget.Column;
import banjo.api.widget.Widgets;
import banjo.tsume.view.panel.Parts;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.Action;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/// A column of labelled controls. Each reads its value on [#refresh] and reports what the user
/// changes. A control's key is both its name and the key of its label. Rows are built in the
/// stage's turns.
public final class Form {
  private static final int WIDTH = 280;

  private final JPanel panel;
  private final Messages messages;
  private final Stage stage;
  private final Locale locale;
  private final List<Runnable> readers = new ArrayList<>();
  private boolean refreshed;
  private boolean refreshing;
  private boolean typing;

  /// The label and the control of one value.
  public final class Row {
    private List<Component> parts = List.of();

    private Row(Supplier<List<Component>> builder) {
      stage.inTurn(() -> parts = builder.get());
    }

    /// Shows the row only while the condition holds.
    public void when(BooleanSupplier condition) {
      stage.inTurn(
          () -> watch(() -> parts.forEach(part -> part.setVisible(condition.getAsBoolean()))));
    }
  }

  public Form(Messages messages, Stage stage) {
    this.messages = messages;
    this.stage = stage;
    locale = stage.locale();
    panel =
        new Column(
            new MigLayout("insets 10 12 12 12, wrap 2, hidemode 3, fillx", "[][grow]", "[center]"));
  }

  /// The panel, scrolling where it is too tall.
  public JScrollPane scrolling() {
    return Parts.scrolling(panel);
  }

  /// The panel at the width that it has beside a board.
  public JComponent beside() {
    var holder = new JPanel(new MigLayout("insets 0", "[" + WIDTH + "!, fill]", "[grow, fill]"));
    holder.add(scrolling(), "hmin 0, h 100");
    return holder;
  }

  public String say(String key, Object... arguments) {
    return messages.get(key, arguments).in(locale);
  }

  /// Makes every control show its present value.
  public void refresh() {
    refreshed = true;
    read(readers);
  }

  /// Runs a task at each refresh, and now if it has missed one.
  public void watch(Runnable reader) {
    readers.add(reader);
    if (refreshed) {
      read(List.of(reader));
    }
  }

  private void read(List<Runnable> some) {
    refreshing = true;
    try {
      some.forEach(Runnable::run);
    } finally {
      refreshing = false;
    }
  }

  /// Passes on what a control reports, unless a refresh caused it.
  public void report(Runnable change) {
    if (!refreshing) {
      change.run();
    }
  }

  public Row heading(String key) {
    return wide(Widgets.label(say(key), Widgets.Style.HEADING), "gaptop 8");
  }

  /// A few quiet words of advice.
  public Row advice(String key) {
    return new Row(() -> {
      JTextArea words = Parts.paragraph(say(key), Widgets.Style.MUTED);
      // A paragraph with no width yet would be far too tall in the first frame.
      words.setSize(UIScale.scale(WIDTH), 1);
      return addWide(words, "");
    });
  }

  /// Something that takes the whole width.
  public Row wide(JComponent component, String constraints) {
    return new Row(() -> addWide(component, constraints));
  }

  /// A button that takes the whole width.
  public Row button(String key, Runnable task) {
    return wide(Widgets.button(key, say(key), task), "");
  }

  /// Buttons of one width, side by side.
  public Row buttons(Action... actions) {
    var row = new JPanel(new MigLayout("insets 0, gap 4", "[grow, fill, sg]"));
    for (Action action : actions) {
      JButton button = Widgets.button(action);
      button.putClientProperty("FlatLaf.style", "margin: 4,4,4,4");
      row.add(button);
    }
    return wide(row, "");
  }

  /// A control beside its label.
  public Row row(String key, Supplier<JComponent> control) {
    return new Row(() -> addLabelled(key, control.get()));
  }

  /// One line of text.
  public Row line(String key, Supplier<String> value, Consumer<String> change) {
    return row(
        key,
        () -> {
          var field = new JTextField(1);
          bind(field, value, change);
          return field;
        });
  }

  /// Several lines of text, under their label.
  public Row area(String key, int rows, Supplier<String> value, Consumer<String> change) {
    return new Row(() -> {
      var area = new JTextArea(rows, 1);
      area.setLineWrap(true);
      area.setWrapStyleWord(true);
      area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
      area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
      bind(area, value, change);
      JLabel label = label(key, area);
      var scroller = new JScrollPane(area);
      addWide(label, "gaptop 4");
      addWide(scroller, "hmin pref");
      return List.of(label, scroller);
    });
  }

  /// One of several values.
  public <T> Row choice(
      String key,
      Supplier<List<T>> options,
      Function<T, String> name,
      Supplier<T> value,
      Consumer<T> change) {
    return row(
        key,
        () -> {
          var box = new JComboBox<String>();
          box.setMaximumRowCount(14);
          box.addActionListener(
              _ -> report(() -> change.accept(options.get().get(box.getSelectedIndex()))));
          watch(() -> {
            List<String> names = options.get().stream().map(name).toList();
            if (!names.equals(
                IntStream.range(0, box.getItemCount()).mapToObj(box::getItemAt).toList())) {
              box.setModel(new DefaultComboBoxModel<>(names.toArray(String[]::new)));
            }
            box.setSelectedIndex(options.get().indexOf(value.get()));
          });
          return box;
        });
  }

  /// One of an enum's constants, each named by the message `key.CONSTANT`.
  public <E extends Enum<E>> Row choice(
      String key, E[] options, Supplier<E> value, Consumer<E> change) {
    return choice(key, () -> List.of(options), o -> say(key + "." + o.name()), value, change);
  }

  /// A whole number within bounds.
  public Row number(String key, int least, int most, IntSupplier value, IntConsumer change) {
    return row(
        key,
        () -> {
          var model = new SpinnerNumberModel(least, least, most, 1);
          var spinner = new JSpinner(model);
          ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().setColumns(3);
          model.addChangeListener(_ -> report(() -> change.accept(model.getNumber().intValue())));
          watch(() -> model.setValue(value.getAsInt()));
          return spinner;
        });
  }

  /// Yes or no.
  public Row flag(String key, BooleanSupplier value, Consumer<Boolean> change) {
    return new Row(() -> {
      var box = new JCheckBox(say(key));
      box.setName(key);
      box.addActionListener(_ -> change.accept(box.isSelected()));
      watch(() -> box.setSelected(value.getAsBoolean()));
      return addWide(box, "");
    });
  }

  private List<Component> addWide(JComponent component, String constraints) {
    panel.add(component, "span, growx, wmin 0" + (constraints.isEmpty() ? "" : ", " + constraints));
    panel.revalidate();
    return List.of(component);
  }

  private List<Component> addLabelled(String key, JComponent control) {
    JLabel label = label(key, control);
    panel.add(label);
    panel.add(control, "growx, wmin 0");
    panel.revalidate();
    return List.of(label, control);
  }

  private JLabel label(String key, JComponent control) {
    JLabel label = Widgets.label(say(key));
    label.setLabelFor(control);
    control.setName(key);
    return label;
  }

  private void bind(JTextComponent text, Supplier<String> value, Consumer<String> change) {
    watch(() -> {
      if (!typing && !text.getText().equals(value.get())) {
        text.setText(value.get());
        text.setCaretPosition(text.hasFocus() ? text.getDocument().getLength() : 0);
      }
    });
    text.getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                typing = true;
                try {
                  report(() -> change.accept(text.getText()));
                } finally {
                  typing = false;
                }
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                insertUpdate(event);
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
  }
}
