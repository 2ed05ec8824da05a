package banjo.tsume.view.catalogue;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.view.panel.Bench;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.panel.Rows;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Tour;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JPanel;

/// A lesson in words: the summary, the list of positions, the fine points and the other names.
final class LessonTab {
  private static final Messages MESSAGES = new Messages(LessonTab.class);

  /// With more positions than this, the list scrolls by itself.
  private static final int SHORT_LIST = 12;

  private final Tour tour;
  private final Locale locale;
  private final Rows positions;
  private final JPanel column = Parts.column("insets 10 4 8 4, gapy 6");

  LessonTab(Lesson lesson, Tour tour, Locale locale) {
    this.tour = tour;
    this.locale = locale;
    List<Script> scripts = tour.scripts();
    positions =
        new Rows(
            "positions",
            say("positions"),
            i -> new Rows.Row((i + 1) + ".  " + scripts.get(i).title().in(locale)),
            tour::goToScript);
    refresh();
    if (!lesson.summary().isEmpty()) {
      add(Parts.named(Widgets.paragraph(lesson.summary().in(locale)), "summary", say("lesson")));
    }
    if (scripts.size() > SHORT_LIST) {
      column.add(Parts.scrolling(positions), "h 280!");
    } else {
      column.add(positions, "wmin 0");
    }
    if (!lesson.points().isEmpty()) {
      add(Widgets.label(say("points"), Widgets.Style.HEADING));
    }
    for (Lesson.FinePoint point : lesson.points()) {
      String text = point.text().in(locale) + (point.convention() ? "†" : "");
      column.add(
          Widgets.label("•", Widgets.Style.MUTED),
          "split 2, top, growx 0, w pref!, gapleft 8, gapright 6");
      column.add(Widgets.paragraph(text), "growx, w 0:0:, gapright 6");
    }
    if (lesson.points().stream().anyMatch(Lesson.FinePoint::convention)) {
      add(Parts.paragraph(say("convention"), Widgets.Style.MUTED));
    }
    if (!lesson.names().isEmpty()) {
      add(
          Parts.paragraph(
              MESSAGES.get("names", String.join(" · ", lesson.names())).in(locale),
              Widgets.Style.MUTED));
    }
  }

  Bench.Tab tab() {
    return new Bench.Tab(say("lesson"), Parts.scrolling(column), true);
  }

  void refresh() {
    positions.show(tour.scripts().size(), tour.position());
  }

  private void add(JComponent part) {
    column.add(part, "wmin 0, gapx 8 6");
  }

  private String say(String key) {
    return MESSAGES.get(key).in(locale);
  }
}
