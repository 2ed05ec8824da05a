package banjo.tsume.view.records;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.formats.Kifu;
import banjo.tsume.formats.Ply;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Beat;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Remark;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.view.page.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Action;

/// Makes a lesson of records. Comments become captions, and variations stay.
final class LessonMaker {
  private static final Messages MESSAGES = new Messages(LessonMaker.class);

  private LessonMaker() {}

  /// The action that opens the lesson in the editor.
  static Action action(Desk desk, Supplier<Text> title, Supplier<List<Listing>> listings) {
    Stage stage = desk.stage();
    return Widgets.action(
        "toLesson",
        MESSAGES.get("toLesson.short").in(stage.locale()),
        null,
        () -> {
          Words name = Words.of(title.get().in(stage.locale()));
          List<Listing> chosen = listings.get();
          var _ =
              stage.background(
                  () -> lesson(chosen).withTitle(name),
                  lesson -> desk.open(desk.classroom().editorOfUnsaved(lesson)));
        });
  }

  static Lesson lesson(List<Listing> listings) throws Refusal {
    if (listings.size() > LessonFile.MAX_POSITIONS) {
      throw new Refusal(MESSAGES.get("lessonTooLong", LessonFile.MAX_POSITIONS));
    }
    var slides = new ArrayList<Slide>();
    for (Listing listing : listings) {
      Kifu kifu = listing.kifu();
      List<Ply> first = kifu.root().children();
      Slide slide = Slide.of(kifu);
      slides.add(
          slide
              .withTitle(Words.of(listing.title()))
              .with(slide.remark().withCaption(remark(kifu.root()).caption()))
              .withLine(first.isEmpty() ? List.of() : line(first, 0, listing)));
    }

    return Lesson.of(slides);
  }

  /// The line that starts with the first of the choices; the others are its variations. A lesson
  /// plays no illegal move, so a line ends at one with a try.
  private static List<Beat> line(List<Ply> choices, int depth, Listing listing) throws Refusal {
    if (depth > LessonFile.MAX_DEPTH) {
      throw new Refusal(MESSAGES.get("lessonTooDeep", listing.title(), LessonFile.MAX_DEPTH));
    }
    var beats = new ArrayList<Beat>();
    for (List<Ply> next = choices; !next.isEmpty(); ) {
      Ply ply = next.getFirst();
      var variations = new ArrayList<List<Beat>>();
      for (Ply other : next.subList(1, next.size())) {
        variations.add(line(List.of(other), depth + 1, listing));
      }
      beats.add(new Beat(act(ply), remark(ply), variations));
      next = ply.fault().isPresent() ? List.of() : ply.children();
    }
    return beats;
  }

  private static Act act(Ply ply) {
    return ply.retraction()
        .<Act>map(Act.TakeBack::new)
        .orElseGet(
            () -> ply.fault().isPresent() ? new Act.Try(ply.move()) : new Act.Play(ply.move()));
  }

  private static Remark remark(Ply ply) {
    return Remark.NONE.withCaption(Words.of(ply.comment().strip()));
  }
}
