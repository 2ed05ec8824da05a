package banjo.app.plugins;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// Puts what was thrown into one line. The line keeps nothing of a plugin's, which would stop its
/// classes from being collected.
public final class Faults {
  private static final Messages MESSAGES = new Messages(Faults.class);

  private Faults() {}

  /// The first cause of a fault, for people.
  public static Text describe(Throwable fault) {
    Throwable root = causes(fault).getLast();
    String message = root.getMessage();
    return switch (root) {
      case OutOfMemoryError _ -> MESSAGES.get("fault.memory");
      case ClassNotFoundException _ -> MESSAGES.get("fault.class", String.valueOf(message));
      case Refusal refusal -> copy(refusal.text());
      default -> Text.of(root.getClass().getSimpleName() + (message == null ? "" : ": " + message));
    };
  }

  /// The same words, holding nothing of the plugin that wrote them.
  static Text copy(Text text) {
    return Text.of(text.in(Locale.ENGLISH), text.in(Locale.JAPANESE), text.in(Locale.KOREAN));
  }

  /// A fault and its causes, down to the first one or to one that has words for people.
  static List<Throwable> causes(Throwable fault) {
    var chain = new ArrayList<Throwable>();
    for (Throwable t = fault; t != null && !chain.contains(t); t = t.getCause()) {
      chain.add(t);
      if (t instanceof Refusal) {
        break;
      }
    }
    return chain;
  }
}
