package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.view.page.Desk;
import java.util.List;
import java.util.OptionalInt;

/// Offers the work that a crash or a kill left unsaved.
public final class Recovery {
  private static final Messages MESSAGES = new Messages(Recovery.class);

  private Recovery() {}

  /// Asks about each piece of abandoned work. Whatever is neither opened nor discarded is kept.
  public static void offer(Desk desk) {
    Stage stage = desk.stage();
    var _ =
        stage.background(
            () -> Locker.abandoned(stage.folder()), all -> all.forEach(one -> offer(desk, one)));
  }

  private static void offer(Desk desk, Locker locker) {
    Stage stage = desk.stage();
    Rulebook rulebook = desk.rulebook();
    try {
      Locker.Work work = locker.work();
      Lesson lesson = LessonFile.read(work.text(), rulebook);
      Text question =
          MESSAGES.get("recover.question", work.product().title(lesson, stage.locale()));
      OptionalInt answer =
          stage.ask(question, List.of(MESSAGES.get("recover"), MESSAGES.get("recover.discard")));
      if (answer.orElse(-1) == 0) {
        desk.open(EditorPage.recovering(desk, lesson, work, locker));
        return;
      }
      if (answer.isPresent()) {
        locker.keep(0, null);
      }
    } catch (Refusal refusal) {
      stage.error(MESSAGES.get("recover.refused", refusal.text(), locker.file()));
    }
    locker.close();
  }
}
