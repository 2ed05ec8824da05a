package banjo.tsume;

import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.classroom.edit.EditorPage;
import banjo.tsume.classroom.edit.Recovery;
import banjo.tsume.classroom.match.MatchPage;
import banjo.tsume.classroom.quiz.PracticePage;
import banjo.tsume.classroom.quiz.QuizPage;
import banjo.tsume.classroom.sheet.SheetPage;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.model.Problem;
import banjo.tsume.view.page.Classroom;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The classroom's pages on one desk.
record ClassroomPages(Desk desk) implements Classroom {
  @Override
  public void recover() {
    Recovery.offer(desk);
  }

  @Override
  public Page editor(Problem position) {
    return EditorPage.of(desk, position);
  }

  @Override
  public Page editor(Lesson lesson, @Nullable Path file) {
    return EditorPage.of(desk, lesson, file);
  }

  @Override
  public Page editorOfUnsaved(Lesson lesson) {
    return EditorPage.unsaved(desk, lesson);
  }

  @Override
  public Page editorOfNewLesson() {
    return EditorPage.blank(desk, List.of());
  }

  @Override
  public boolean hasQuiz(Lesson lesson) {
    return !lesson.questions().isEmpty();
  }

  @Override
  public Page quiz(Lesson lesson) {
    return new QuizPage(desk, lesson);
  }

  @Override
  public Page worksheet(Lesson lesson) {
    return new SheetPage(desk, lesson);
  }

  @Override
  public Page practice(@Nullable Problem model) {
    return new PracticePage(desk, model == null ? Theme.PLAIN : Theme.of(model));
  }

  @Override
  public Page match(Problem problem) {
    return new MatchPage(desk, problem, false);
  }
}
