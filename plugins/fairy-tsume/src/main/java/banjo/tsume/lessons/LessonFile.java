package banjo.tsume.lessons;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.tsume.formats.Encoding;
import banjo.tsume.formats.Node;
import banjo.tsume.formats.Yaml;
import banjo.tsume.game.Rulebook;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;

/// Reads and writes `.lesson` files. Reading checks the spelling of moves but plays none, so a long
/// lesson opens at once, and one with a wrong move can still be opened and mended.
public final class LessonFile {
  public static final String EXTENSION = ".lesson";
  public static final int MAX_POSITIONS = 5_000;

  /// How deep variations may nest.
  public static final int MAX_DEPTH = 12;

  static final int FORMAT = 1;

  private static final Messages MESSAGES = new Messages(LessonFile.class);

  private LessonFile() {}

  /// Whether the file is named as a lesson.
  public static boolean isLesson(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /// The lesson in a file.
  public static Lesson read(Path file, Rulebook rulebook) throws Refusal {
    return read(Encoding.text(file), rulebook);
  }

  /// The lesson in a text.
  public static Lesson read(String text, Rulebook rulebook) throws Refusal {
    return read(Yaml.read(text), rulebook);
  }

  /// The lesson in a mapping, as a pack embeds it.
  public static Lesson read(Node mapping, Rulebook rulebook) throws Refusal {
    return LessonReader.lesson(mapping, rulebook);
  }

  /// The text in a field of a mapping: one string, or one for each language.
  public static Words words(Node mapping, String field) throws Refusal {
    return LessonReader.words(mapping, field);
  }

  /// The text of a lesson's file.
  public static String write(Lesson lesson) {
    return Yaml.write(LessonWriter.fields(lesson));
  }

  /// Replaces a file in one step. A lesson that could not be opened again is refused.
  public static void save(Lesson lesson, Path file, Rulebook rulebook) throws Refusal {
    byte[] bytes = write(lesson).getBytes(StandardCharsets.UTF_8);
    try {
      if (bytes.length > Encoding.MAX_MEGABYTES << 20) {
        throw new Refusal(MESSAGES.get("limit.size", Encoding.MAX_MEGABYTES));
      }
      read(Encoding.text(bytes), rulebook);
    } catch (Refusal e) {
      throw new Refusal(MESSAGES.get("unsaved", file, e.text()), e);
    }
    SafeFile.write(file, bytes);
  }
}
