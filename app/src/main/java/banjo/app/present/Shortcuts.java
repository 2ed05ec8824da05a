package banjo.app.present;

import banjo.api.variant.Screen;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import javax.swing.Action;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;

/// The keys of a screen's actions.
public final class Shortcuts {
  private Shortcuts() {}

  /// Whether a key belongs to the text that is being typed, and so to no action.
  public static boolean isTyping(KeyEvent event) {
    boolean function =
        event.getKeyCode() >= KeyEvent.VK_F1 && event.getKeyCode() <= KeyEvent.VK_F12;
    return event.getComponent() instanceof JTextComponent text
        && text.isEditable()
        && !function
        && !isCommand(event);
  }

  /// A key as it is written on the keyboard.
  public static String name(KeyStroke key) {
    String modifiers = InputEvent.getModifiersExText(key.getModifiers());
    String name =
        switch (key.getKeyCode()) {
          case KeyEvent.VK_UNDEFINED -> String.valueOf(key.getKeyChar());
          case KeyEvent.VK_LEFT -> "←";
          case KeyEvent.VK_RIGHT -> "→";
          case KeyEvent.VK_UP -> "↑";
          case KeyEvent.VK_DOWN -> "↓";
          case KeyEvent.VK_COMMA -> ",";
          case KeyEvent.VK_PERIOD -> ".";
          case KeyEvent.VK_EQUALS -> "=";
          case KeyEvent.VK_MINUS -> "-";
          default -> KeyEvent.getKeyText(key.getKeyCode());
        };
    return modifiers.isEmpty() ? name : modifiers + "+" + name;
  }

  static boolean isCommand(KeyEvent event) {
    return event.isControlDown() || event.isAltDown() || event.isMetaDown();
  }

  /// The actions that have a key, in the order of the menus.
  public static List<Action> of(Screen screen) {
    return Arrays.stream(Screen.Menu.values())
        .flatMap(menu -> screen.menus().getOrDefault(menu, List.of()).stream())
        .filter(action -> action.getValue(Action.ACCELERATOR_KEY) != null)
        .toList();
  }

  /// Does what the menu item with this key would do, and says whether there is one.
  static boolean press(Screen screen, KeyEvent event) {
    KeyStroke key = KeyStroke.getKeyStrokeForEvent(event);
    for (Action action : of(screen)) {
      if (key.equals(action.getValue(Action.ACCELERATOR_KEY)) && action.isEnabled()) {
        if (action.getValue(Action.SELECTED_KEY) instanceof Boolean selected) {
          action.putValue(Action.SELECTED_KEY, !selected);
        }
        String id = (String) action.getValue(Action.ACTION_COMMAND_KEY);
        action.actionPerformed(
            new ActionEvent(event.getSource(), ActionEvent.ACTION_PERFORMED, id));
        return true;
      }
    }
    return false;
  }
}
