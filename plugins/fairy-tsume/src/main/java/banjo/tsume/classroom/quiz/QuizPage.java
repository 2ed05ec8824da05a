package banjo.tsume.classroom.quiz;

import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Widgets;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Slide;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Keys;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/// The questions of a lesson, one after another, and a summary at the end.
public final class QuizPage extends QuestionPage {
  private static final Messages MESSAGES = new Messages(QuizPage.class);

  private final Lesson lesson;
  private final List<Summary.Entry> results = new ArrayList<>();
  private List<Slide> slides;
  private Text trouble = Text.of("");
  private @Nullable QuestionView view;
  private @Nullable Action next;

  /// Starts on the first question. Examples are left out.
  public QuizPage(Desk desk, Lesson lesson) {
    super(desk);
    this.lesson = lesson;
    slides = lesson.questions();
    pose();
  }

  private boolean isOver() {
    return results.size() == slides.size();
  }

  private void pose() {
    close();
    question = null;
    view = null;
    if (!isOver()) {
      ask(slides.get(results.size()), this::refresh, desk.stage()::rebuild, this::refuse);
    }
    desk.stage().rebuild();
  }

  private void refuse(Text why) {
    trouble = why;
    desk.stage().rebuild();
  }

  private void advance() {
    if (!isOver()) {
      var outcome = question == null ? Question.Outcome.SKIPPED : question.outcome();
      results.add(new Summary.Entry(slides.get(results.size()), outcome));
      pose();
    }
  }

  private void restart(List<Slide> again) {
    slides = again;
    results.clear();
    pose();
  }

  private void refresh() {
    if (view != null && next != null) {
      boolean open = question == null || question.isOpen();
      String key = open ? "skip" : results.size() + 1 == slides.size() ? "finish" : "next";
      next.putValue(Action.NAME, say(key));
      view.refresh();
    }
  }

  @Override
  public Screen screen() {
    String title =
        lesson.title().isEmpty()
            ? say("quiz")
            : MESSAGES.get("quiz.on", lesson.title()).in(desk.stage().locale());
    if (isOver()) {
      var summary = new Summary(desk, List.copyOf(results), this::restart);
      return new Screen(title, "teaching#quiz", summary.panels(), Map.of());
    }
    next = Widgets.action("next", say("skip"), Keys.plain(KeyEvent.VK_PAGE_DOWN), this::advance);
    view = new QuestionView(desk, next);
    if (isPreparing()) {
      view.show(MESSAGES.get("solve.preparing"), Text.of(""));
    } else if (question == null) {
      view.show(MESSAGES.get("quiz.unusable"), trouble);
    } else {
      view.show(question, MESSAGES.get("quiz.place", results.size() + 1, slides.size()));
    }
    var menu = List.of(view.hint(), next);
    Map<Place, JComponent> panels = view.panels();
    refresh();
    return new Screen(title, "teaching#quiz", panels, Map.of(Menu.VARIANT, menu));
  }

  @Override
  public Scene scene() {
    return isOver()
        ? Summary.scene(desk, results)
        : question == null ? super.scene() : question.board.scene();
  }

  @Override
  public void rulesChanged() {
    if (question != null && !question.isOpen()) {
      advance();
    } else {
      pose();
    }
  }
}
