package banjo.tsume.classroom.quiz;

import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.tsume.classroom.compose.Composer;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.classroom.pose.Prompts;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Diagram;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.panel.Drawer;
import banjo.tsume.view.panel.Keys;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import org.jspecify.annotations.Nullable;

/// "Give me a new problem": problems made on the spot, to solve at once or to keep.
public final class PracticePage extends QuestionPage {
  private static final Messages MESSAGES = new Messages(PracticePage.class);

  private static final double REPORT_EVERY = 0.15;
  private static final double HEAD_START = 0.1;

  private final @Nullable Consumer<Slide> taker;
  private final Errand composing;
  private final Errand reporting;

  private final List<Slide> made = new ArrayList<>();
  private Theme theme;
  private @Nullable AtomicInteger tried;
  private Text trouble = Text.of("");
  private Runnable refresh = () -> {};
  private Runnable display = () -> {};

  /// Starts on a first problem of this theme.
  public PracticePage(Desk desk, Theme theme) {
    this(desk, theme, null);
  }

  private PracticePage(Desk desk, Theme theme, @Nullable Consumer<Slide> taker) {
    super(desk);
    this.theme = theme.shortened();
    this.taker = taker;
    composing = new Errand(desk.stage());
    reporting = new Errand(desk.stage());
    tried = new AtomicInteger();
    // The composer takes every core, so the page comes first.
    composing.after(HEAD_START, this::compose);
  }

  /// A page that hands over the problem that the teacher picks, and closes.
  public static PracticePage supplying(Desk desk, Theme theme, Consumer<Slide> taker) {
    return new PracticePage(desk, theme, taker);
  }

  private void compose() {
    close();
    question = null;
    var count = new AtomicInteger();
    tried = count;
    Theme wanted = theme;
    Rulebook rulebook = desk.rulebook();
    composing.start(
        () -> Composer.race(wanted, rulebook, count),
        found -> found.ifPresentOrElse(this::pose, () -> stop(MESSAGES.get("new.none"))),
        this::stop);
    display.run();
    report();
  }

  private void report() {
    refresh.run();
    reporting.after(REPORT_EVERY, this::report);
  }

  private void pose(Slide slide) {
    close();
    question = null;
    Runnable posed =
        () -> {
          tried = null;
          made.add(slide);
          display.run();
        };
    ask(slide, () -> refresh.run(), posed, this::stop);
  }

  private void stop(Text why) {
    close();
    tried = null;
    question = null;
    trouble = why;
    display.run();
  }

  private void choose(Theme next) {
    theme = next;
    compose();
  }

  @Override
  public Screen screen() {
    Action another =
        Widgets.action(
            "another", say("new.another"), Keys.plain(KeyEvent.VK_PAGE_DOWN), this::compose);
    var view = new QuestionView(desk, another);
    refresh = view::refresh;
    JComponent side = Drawer.soon(desk.stage(), () -> side(view));
    display =
        () -> {
          if (question != null) {
            view.show(question, Text.of(""));
          } else {
            view.show(
                MESSAGES.get(tried == null ? "new.title" : "new.composing"),
                tried == null ? trouble : Prompts.goal(theme.asked().goal()));
          }
          refresh.run();
          desk.stage().redraw();
        };
    desk.stage().inTurn(display);
    var panels = new EnumMap<Place, JComponent>(view.panels());
    panels.put(Place.RIGHT, side);
    return new Screen(
        say("new.title"),
        "teaching#new-problems",
        panels,
        Map.of(Menu.VARIANT, List.of(view.hint(), another)));
  }

  private JComponent side(QuestionView view) {
    Form form = ThemeForm.of(desk, () -> theme, this::choose);
    addProgress(form);
    addKeeping(form);
    refresh =
        () -> {
          form.refresh();
          view.refresh();
        };
    return form.beside();
  }

  private void addProgress(Form form) {
    var bar = new JProgressBar();
    JLabel count = Widgets.label("", Style.MUTED);
    form.watch(() -> {
      bar.setIndeterminate(tried != null);
      count.setText(tried == null ? "" : form.say("new.tried", tried.get()));
    });
    form.wide(bar, "gaptop 12").when(() -> tried != null);
    form.wide(count, "").when(() -> tried != null);
    form.button("new.cancel", () -> stop(MESSAGES.get("new.cancelled"))).when(() -> tried != null);
  }

  private void addKeeping(Form form) {
    Consumer<Slide> take = taker;
    if (take != null) {
      Runnable add =
          () -> {
            desk.dismiss(this);
            take.accept(made.getLast());
          };
      form.wide(
              Widgets.styled(Widgets.button("new.take", say("new.take"), add), Style.PRIMARY),
              "gaptop 12")
          .when(() -> question != null);
      return;
    }
    form.heading("new.keep").when(() -> !made.isEmpty());
    JLabel count = Widgets.label("", Style.MUTED);
    form.watch(() -> count.setText(form.say("new.made", made.size())));
    form.wide(count, "").when(() -> !made.isEmpty());
    form.button("new.worksheet", () -> desk.open(desk.classroom().worksheet(Lesson.of(made))))
        .when(() -> !made.isEmpty());
    form.button("new.lesson", () -> desk.open(desk.classroom().editorOfUnsaved(Lesson.of(made))))
        .when(() -> !made.isEmpty());
  }

  @Override
  public Scene scene() {
    return question != null
        ? question.board.scene()
        : new BoardPicture(Diagram.empty(theme.board()), desk.rulebook(), desk.look()).scene();
  }

  @Override
  public void rulesChanged() {
    if (question == null) {
      stop(MESSAGES.get("new.cancelled"));
    } else {
      pose(made.removeLast());
    }
  }

  @Override
  public void close() {
    composing.cancel();
    reporting.cancel();
    super.close();
  }
}
