package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.variant.Stage;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Lesson.FinePoint;
import banjo.tsume.lessons.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/// The words that introduce a lesson.
final class LessonForm {
  private static final Messages MESSAGES = new Messages(LessonForm.class);
  private static final String DAGGER = "†";

  private LessonForm() {}

  static Form of(Workbench bench, Stage stage) {
    Locale locale = stage.locale();
    var form = new Form(MESSAGES, stage);
    form.area(
        "lesson.title",
        1,
        () -> bench.draft().lesson().title().in(locale),
        text ->
            type(
                bench,
                "lesson",
                l -> l.withTitle(l.title().rewritten(locale, text.replace('\n', ' ')))));
    form.area(
        "lesson.summary",
        6,
        () -> bench.draft().lesson().summary().in(locale),
        text -> type(bench, "summary", l -> l.withSummary(l.summary().rewritten(locale, text))));
    form.area(
        "lesson.points",
        12,
        () ->
            bench.draft().lesson().points().stream()
                .map(p -> line(p, locale))
                .collect(Collectors.joining("\n")),
        text -> type(bench, "points", l -> l.withPoints(points(text, l.points(), locale))));
    form.advice("lesson.advice");
    return form;
  }

  private static void type(Workbench bench, String field, UnaryOperator<Lesson> change) {
    bench.type(field, draft -> draft.with(change.apply(draft.lesson())));
  }

  private static String line(FinePoint point, Locale locale) {
    return point.text().in(locale).replace('\n', ' ') + (point.convention() ? " " + DAGGER : "");
  }

  /// One point for each line. A point keeps its translations if its line is unchanged, or was
  /// rewritten in place.
  static List<FinePoint> points(String text, List<FinePoint> old, Locale locale) {
    List<String> lines =
        text.lines().map(String::strip).filter(l -> !l.replace(DAGGER, "").isBlank()).toList();
    List<String> before = old.stream().map(point -> line(point, locale)).toList();
    var points = new ArrayList<FinePoint>();
    for (String line : lines) {
      int same = before.indexOf(line);
      Words base = lines.size() == old.size() ? old.get(points.size()).text() : Words.NONE;
      Words words = base.rewritten(locale, line.replaceFirst("\\s*" + DAGGER + "$", ""));
      points.add(same >= 0 ? old.get(same) : new FinePoint(words, line.endsWith(DAGGER)));
    }
    return points;
  }
}
