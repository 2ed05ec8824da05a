package banjo.tsume.lessons;

import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;

/// Reads and writes `.lesson` files.
public final class LessonFile {
  private LessonFile() {}

  /// The lesson in this text.
  public static Lesson read(String text, Rulebook rulebook) throws Refusal {
    throw new UnsupportedOperationException();
  }
}
