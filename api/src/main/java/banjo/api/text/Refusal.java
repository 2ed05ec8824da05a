package banjo.api.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// A failure that is no fault of the program: a bad file, a full disk, a missing plugin. The shell
/// shows its text as it is, so the text says what happened and what to do next.
public class Refusal extends Exception {
  private final transient Text text;

  /// A refusal with these words.
  public Refusal(Text text) {
    this(text, null);
  }

  /// A refusal with these words, caused by another failure.
  public Refusal(Text text, @Nullable Throwable cause) {
    super(null, cause);
    this.text = text;
  }

  /// What to tell the user.
  public Text text() {
    return text;
  }

  /// The text in English.
  @Override
  public String getMessage() {
    return text.in(Locale.ENGLISH);
  }
}
