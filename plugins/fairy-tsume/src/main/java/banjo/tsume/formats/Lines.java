package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.notation.Spelling;
import java.util.Iterator;

/// Feeds a text to a reader line by line, and gives a refusal the number and text of its line.
final class Lines {
  private static final Messages MESSAGES = new Messages(Lines.class);

  private Lines() {}

  /// What a reader does with one line.
  @FunctionalInterface
  interface Reader {
    void read(int number, String line) throws Refusal;
  }

  /// A refusal that names its line.
  static final class Located extends Refusal {
    Located(int number, String line, Refusal cause) {
      super(MESSAGES.get("atLineText", number, Spelling.excerpt(line), cause.text()), cause);
    }
  }

  static void feed(String text, Reader reader) throws Refusal {
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      try {
        reader.read(++number, Sizes.line(line));
      } catch (Refusal cause) {
        throw cause instanceof Located ? cause : new Located(number, line, cause);
      }
    }
  }

  static Refusal notUnderstood() {
    return new Refusal(MESSAGES.get("line.unknown"));
  }
}
