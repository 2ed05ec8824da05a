package banjo.app.present;

import banjo.api.text.Messages;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/// What a teacher can tell the projector, and by which keys.
enum Control {
  NEXT(
      "Page Down  →  ↓  Space",
      KeyEvent.VK_PAGE_DOWN,
      KeyEvent.VK_RIGHT,
      KeyEvent.VK_DOWN,
      KeyEvent.VK_SPACE),
  PREVIOUS("Page Up  ←  ↑", KeyEvent.VK_PAGE_UP, KeyEvent.VK_LEFT, KeyEvent.VK_UP),
  FIRST("Home", KeyEvent.VK_HOME),
  LAST("End", KeyEvent.VK_END),
  RETURN("Backspace", KeyEvent.VK_BACK_SPACE),
  BLANK("B  .", KeyEvent.VK_B, KeyEvent.VK_PERIOD),
  SPOTLIGHT("S", KeyEvent.VK_S),
  POINTER("P", KeyEvent.VK_P),
  CONTRAST("T", KeyEvent.VK_T),
  SWAP("W", KeyEvent.VK_W),
  KEYS("?", KeyEvent.VK_F1),
  LEAVE("Esc", KeyEvent.VK_ESCAPE);

  static final Messages TEXTS = new Messages(Control.class);

  private final String keyNames;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it immutable.
  private final List<Integer> codes;

  Control(String keyNames, Integer... codes) {
    this.keyNames = keyNames;
    this.codes = List.of(codes);
  }

  static Optional<Control> of(KeyEvent event) {
    return Arrays.stream(values()).filter(control -> control.matches(event)).findFirst();
  }

  /// Whether it means nothing in a session without steps, which then gets its keys.
  boolean needsSteps() {
    return compareTo(RETURN) <= 0;
  }

  String keyNames() {
    return keyNames;
  }

  String text(Locale locale) {
    return TEXTS.get("control." + this).in(locale);
  }

  private boolean matches(KeyEvent event) {
    return event.getID() == KeyEvent.KEY_TYPED
        ? this == KEYS && event.getKeyChar() == '?'
        : event.getID() == KeyEvent.KEY_PRESSED
            && !Shortcuts.isCommand(event)
            && codes.contains(event.getKeyCode());
  }
}
