package banjo.api.text;

import java.util.Locale;
import java.util.ResourceBundle;

/// The texts of one package: `messages.properties` (English), `messages_ja.properties` and
/// `messages_ko.properties` beside its classes, in UTF-8.
public final class Messages {
  private final Class<?> anchor;

  /// The texts in the package of the given class.
  public Messages(Class<?> anchor) {
    this.anchor = anchor;
  }

  /// The text with this key, its placeholders filled as by [Text#with] if there are arguments.
  public Text get(String key, Object... arguments) {
    Text text = locale -> bundle(locale).getString(key);
    return arguments.length == 0 ? text : text.with(arguments);
  }

  /// English is asked for as the root, since any other locale would fall back on the system's.
  private ResourceBundle bundle(Locale locale) {
    String name = anchor.getPackageName() + ".messages";
    boolean translated = locale.getLanguage().equals("ja") || locale.getLanguage().equals("ko");
    return ResourceBundle.getBundle(name, translated ? locale : Locale.ROOT, anchor.getModule());
  }
}
