package banjo.tsume.classroom.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.tsume.formats.Headers;
import banjo.tsume.formats.Kifu;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Slide;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/// What an editor makes. A position is edited as a lesson of one slide.
enum Product {
  LESSON(LessonFile.EXTENSION),
  POSITION(".tsume");

  private static final Messages MESSAGES = new Messages(Product.class);

  private final String extension;

  Product(String extension) {
    this.extension = extension;
  }

  String extension() {
    return extension;
  }

  /// The work's title, or words for one that has none.
  String title(Lesson work, Locale locale) {
    var title = this == LESSON ? work.title() : work.slides().getFirst().title();
    return (title.isEmpty() ? MESSAGES.get("untitled." + this) : title).in(locale);
  }

  void save(Lesson work, Path file, Rulebook rulebook) throws Refusal {
    if (this == LESSON) {
      LessonFile.save(work, file, rulebook);
      return;
    }
    Slide slide = work.slides().getFirst();
    Headers headers =
        Headers.NONE
            .with(Headers.TITLE, slide.title().in(Locale.ROOT))
            .with(Headers.AUTHOR, slide.credit().author())
            .with(Headers.SOURCE, slide.credit().source())
            .with(Headers.NOTES, slide.remark().notes().in(Locale.ROOT));
    String text = ProblemFile.write(Kifu.of(headers, slide.problem(), List.of()));
    SafeFile.write(file, text.getBytes(UTF_8));
  }
}
