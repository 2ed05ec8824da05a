package banjo.alkkagi.view;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/// Makes the controls of one screen, and keeps them in step with the state that they show.
final class Form {
  static final Messages MESSAGES = new Messages(Form.class);

  final Stage stage;
  private final List<Runnable> bindings = new ArrayList<>();

  Form(Stage stage) {
    this.stage = stage;
  }

  /// A key with the platform's menu modifier.
  static KeyStroke command(int key) {
    int modifier =
        GraphicsEnvironment.isHeadless()
            ? InputEvent.CTRL_DOWN_MASK
            : Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    return KeyStroke.getKeyStroke(key, modifier);
  }

  static KeyStroke key(int key) {
    return KeyStroke.getKeyStroke(key, 0);
  }

  String say(String key, Object... arguments) {
    return say(MESSAGES.get(key, arguments));
  }

  String say(Text text) {
    return text.in(stage.locale());
  }

  /// Shows a value now, and again whenever it has changed.
  <T> void bind(Supplier<T> value, Consumer<T> show) {
    var shown = new ArrayList<T>(List.of(value.get()));
    show.accept(shown.getFirst());
    bindings.add(() -> {
      T current = value.get();
      if (!current.equals(shown.set(0, current))) {
        show.accept(current);
      }
    });
  }

  void refresh() {
    bindings.forEach(Runnable::run);
  }

  /// Does what a control asks for, and shows what that has changed.
  void act(Runnable task) {
    task.run();
    refresh();
    stage.redraw();
  }

  /// An action whose id is also the key of its text.
  Action action(String id, @Nullable KeyStroke key, Runnable task) {
    return Widgets.action(id, say(id), key, () -> act(task));
  }

  Action action(String id, @Nullable KeyStroke key, BooleanSupplier enabled, Runnable task) {
    Action action = action(id, key, task);
    bind(enabled::getAsBoolean, action::setEnabled);
    return action;
  }

  Action toggle(String id, KeyStroke key, BooleanSupplier on, Consumer<Boolean> set) {
    Action action = action(id, key, () -> set.accept(!on.getAsBoolean()));
    bind(on::getAsBoolean, selected -> action.putValue(Action.SELECTED_KEY, selected));
    return action;
  }

  /// A button that leaves the keyboard's focus on the board when it is clicked.
  JButton button(Action action, Symbol symbol) {
    JButton button = Widgets.button(action);
    button.setIcon(symbol.icon(button));
    button.setIconTextGap(6);
    button.setRequestFocusEnabled(false);
    return button;
  }

  /// A button that shows only its symbol.
  JButton symbolButton(Action action, Symbol symbol) {
    JButton button = Widgets.styled(button(action, symbol), Widgets.Style.QUIET);
    button.setHideActionText(true);
    name(button, (String) action.getValue(Action.NAME));
    return button;
  }

  JTextArea paragraph(String id, Supplier<Text> text) {
    JTextArea paragraph = Widgets.styled(Widgets.paragraph(""), Widgets.Style.MUTED);
    paragraph.setName(id);
    bind(() -> say(text.get()), paragraph::setText);
    return paragraph;
  }

  private static void name(AbstractButton button, String name) {
    button.setToolTipText(name);
    button.getAccessibleContext().setAccessibleName(name);
  }
}
