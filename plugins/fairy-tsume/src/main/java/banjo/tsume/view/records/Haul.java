package banjo.tsume.view.records;

import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.SlideScript;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// What was found in some files or in a text.
sealed interface Haul {
  /// The script that comes first, if there is one.
  default Optional<? extends Script> first(Rulebook rulebook) {
    return switch (this) {
      case OneLesson one ->
          one.lesson.slides().stream().findFirst().map(slide -> new SlideScript(slide, rulebook));
      case Collection many -> many.listings.stream().findFirst().map(one -> one.script(rulebook));
    };
  }

  /// A lesson, with its file unless it was pasted.
  record OneLesson(Lesson lesson, @Nullable Path file) implements Haul {}

  /// At least one record.
  ///
  /// @param unread each file that could not be read, with the cause
  record Collection(Text name, List<Listing> listings, List<Text> unread) implements Haul {}
}
