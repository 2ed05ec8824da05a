package banjo.tsume.view.page;

import banjo.tsume.lessons.Lesson;
import banjo.tsume.model.Problem;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// The classroom's pages, as the viewer opens them.
public interface Classroom {
  /// Offers the work that a crash left unsaved.
  void recover();

  Page editor(Problem position);

  /// The editor of the lesson in a file, or with null of a copy.
  Page editor(Lesson lesson, @Nullable Path file);

  /// The editor of a lesson that would be lost if it were not saved.
  Page editorOfUnsaved(Lesson lesson);

  Page editorOfNewLesson();

  boolean hasQuiz(Lesson lesson);

  Page quiz(Lesson lesson);

  Page worksheet(Lesson lesson);

  /// Makes new problems like this one, or with null plain ones.
  Page practice(@Nullable Problem model);

  /// A game under the rules of a problem.
  Page match(Problem problem);
}
