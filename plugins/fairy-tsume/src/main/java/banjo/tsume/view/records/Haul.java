package banjo.tsume.view.records;

import banjo.api.text.Text;
import banjo.tsume.lessons.Lesson;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What was found in some files or in a text.
sealed interface Haul {
  /// A lesson, with its file unless it was pasted.
  record OneLesson(Lesson lesson, @Nullable Path file) implements Haul {}

  /// At least one record.
  ///
  /// @param unread each file that could not be read, with the cause
  record Collection(Text name, List<Listing> listings, List<Text> unread) implements Haul {}
}
