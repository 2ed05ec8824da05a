package banjo.tsume.view.catalogue;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Bench;
import banjo.tsume.view.show.Teaching;
import banjo.tsume.view.show.TourPage;
import banjo.tsume.view.tour.SlideScript;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import javax.swing.Action;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/// Shows a lesson: one of the catalogue, one from a file, or the one that is being edited.
public final class LessonPage extends TourPage {
  private static final Messages MESSAGES = new Messages(LessonPage.class);

  private sealed interface Source {}

  private record Catalogued(String id) implements Source {}

  /// A teacher's own, with its file unless it was pasted.
  private record Own(@Nullable Path file) implements Source {}

  private record Edited() implements Source {}

  private Source source;
  private Lesson lesson;
  private @Nullable LessonTab tab;
  private @Nullable RuleList rules;
  private @Nullable Future<?> rereading;
  private boolean seen;

  private LessonPage(Desk desk, Source source, Lesson lesson, int slide) {
    super(desk, scripts(lesson, desk), slide);
    this.source = source;
    this.lesson = lesson;
  }

  /// The lesson on an entry of the catalogue.
  public static LessonPage of(Desk desk, String id) throws Refusal {
    return new LessonPage(desk, new Catalogued(id), read(desk, id), 0);
  }

  /// A lesson from a file, or with null from the clipboard.
  public static LessonPage of(Desk desk, Lesson lesson, @Nullable Path file) {
    return new LessonPage(desk, new Own(file), lesson, 0);
  }

  /// The lesson of the editor that lies underneath.
  public static LessonPage previewing(Desk desk, Lesson lesson, int slide) {
    return new LessonPage(desk, new Edited(), lesson, slide);
  }

  private static Lesson read(Desk desk, String id) throws Refusal {
    Rulebook rulebook = desk.rulebook();
    return new Shelf(rulebook).lesson(rulebook.entry(id).orElseThrow(() -> rulebook.missing(id)));
  }

  private static List<SlideScript> scripts(Lesson lesson, Desk desk) {
    return lesson.slides().stream().map(slide -> new SlideScript(slide, desk.rulebook())).toList();
  }

  private void choose(String id) {
    try {
      lesson = read(desk, id);
      source = new Catalogued(id);
      begin(scripts(lesson, desk), 0);
    } catch (Refusal refusal) {
      refresh();
      desk.stage().error(refusal.text());
    }
  }

  @Override
  protected Text title() {
    if (!lesson.title().isEmpty()) {
      return lesson.title();
    }
    return source instanceof Own(Path file) && file != null
        ? Text.of(String.valueOf(file.getFileName()))
        : MESSAGES.get("lesson");
  }

  @Override
  protected String help() {
    return "fairy#lessons";
  }

  @Override
  protected Bench.Tab tab() {
    tab = new LessonTab(lesson, tour(), desk.stage().locale());
    return tab.tab();
  }

  @Override
  protected Optional<JComponent> list() {
    if (!(source instanceof Catalogued)) {
      return Optional.empty();
    }
    if (rules == null || !rules.locale().equals(desk.stage().locale())) {
      rules = new RuleList(new Shelf(desk.rulebook()), desk.stage().locale(), this::choose);
    }
    return Optional.of(rules.panel());
  }

  @Override
  protected List<Action> uses() {
    var teaching = new Teaching(desk);
    return switch (source) {
      case Catalogued _ -> teaching.forLesson(lesson, null);
      case Own(var file) -> teaching.forLesson(lesson, file);
      case Edited _ -> List.of();
    };
  }

  @Override
  protected void refresh() {
    if (tab != null) {
      tab.refresh();
    }
    if (rules != null && source instanceof Catalogued(var id)) {
      rules.select(id);
    }
  }

  /// The editor may have saved the file while it covered this page.
  @Override
  public void resumed() {
    super.resumed();
    if (seen && source instanceof Own(Path file) && file != null) {
      Rulebook rulebook = desk.rulebook();
      rereading =
          desk.stage()
              .background(() -> reread(file, rulebook), saved -> saved.ifPresent(this::update));
    }
    seen = true;
  }

  private static Optional<Lesson> reread(Path file, Rulebook rulebook) {
    try {
      return Optional.of(LessonFile.read(file, rulebook));
    } catch (Refusal _) {
      // The file has gone or been spoilt, and the lesson in view is the better copy.
      return Optional.empty();
    }
  }

  private void update(Lesson saved) {
    if (!saved.equals(lesson)) {
      lesson = saved;
      begin(scripts(lesson, desk), Math.min(tour().position(), lesson.slides().size() - 1));
    }
  }

  @Override
  public void paused() {
    super.paused();
    if (rereading != null) {
      rereading.cancel(true);
    }
  }

  @Override
  public void rulesChanged() {
    tab = null;
    rules = null;
    super.rulesChanged();
  }
}
