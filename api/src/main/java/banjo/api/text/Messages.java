package banjo.api.text;

import java.util.Locale;
import java.util.ResourceBundle;

/// The texts of one package: `messages.properties` (English), `messages_ja.properties` and
/// `messages_ko.properties` beside its classes, in UTF-8.
public final class Messages {
  private static final ResourceBundle.Control ENGLISH_AS_FALLBACK =
      ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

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

  private ResourceBundle bundle(Locale locale) {
    String name = anchor.getPackageName() + ".messages";
    return ResourceBundle.getBundle(name, locale, anchor.getClassLoader(), ENGLISH_AS_FALLBACK);
  }
}
