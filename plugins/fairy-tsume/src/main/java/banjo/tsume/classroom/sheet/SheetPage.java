package banjo.tsume.classroom.sheet;

import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.classroom.pose.Answers;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Slide;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.page.FileNames;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Keys;
import banjo.tsume.view.panel.Parts;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;

/// Shows a lesson's worksheet as it will be printed, and saves it as a PDF.
public final class SheetPage implements Page {
  private static final Messages MESSAGES = new Messages(SheetPage.class);

  private final Desk desk;
  private final Stage stage;
  private final Filler filler;
  private final Errand solving;
  private final Errand drawing;
  private final Errand saving;
  private final Map<Slide, Text> keys = new HashMap<>();
  private Lesson lesson;
  private List<Slide> questions;
  private Notation notation;
  private Layout layout;
  private boolean colour;
  private boolean busy;
  private int page;
  private List<Scene> pages = List.of();
  private Look drawnWith;
  private Runnable refresh = () -> {};

  /// Starts with the usual layout, and works the answers out in the background.
  public SheetPage(Desk desk, Lesson lesson) {
    this.desk = desk;
    this.lesson = lesson;
    stage = desk.stage();
    solving = new Errand(stage);
    drawing = new Errand(stage);
    saving = new Errand(stage);
    notation = desk.switches().notation();
    drawnWith = desk.look();
    questions = questions(lesson);
    filler = new Filler(desk, lesson, this::add, () -> refresh.run());
    Paper paper =
        Arrays.stream(Paper.values())
            .filter(size -> stage.setting("paper").equals(Optional.of(size.name())))
            .findFirst()
            .orElse(Paper.of(Locale.getDefault()));
    layout = Layout.usual(lesson, paper);
    restart();
  }

  private static List<Slide> questions(Lesson lesson) {
    return lesson.questions().stream().distinct().toList();
  }

  private void add(Slide slide) {
    lesson = lesson.withSlides(Stream.concat(lesson.slides().stream(), Stream.of(slide)).toList());
    questions = questions(lesson);
    page = Math.floorDiv(layout.printed(lesson).size() - 1, layout.density().perPage());
    layOut();
    solveNext();
  }

  private void restart() {
    keys.clear();
    layOut();
    solveNext();
  }

  private void solveNext() {
    if (isSolved()) {
      layOut();
      return;
    }
    Slide slide = questions.get(keys.size());
    Rulebook rulebook = desk.rulebook();
    Notation chosen = notation;
    Consumer<Text> then =
        key -> {
          keys.put(slide, key);
          refresh.run();
          solveNext();
        };
    solving.start(() -> Answers.key(slide, rulebook, chosen), then, then);
  }

  private boolean isSolved() {
    return keys.size() == questions.size();
  }

  private Worksheet sheet() {
    return new Worksheet(lesson, layout, desk.rulebook(), drawnWith);
  }

  private void layOut() {
    drawnWith = desk.look();
    Worksheet sheet = sheet();
    var known = new HashMap<>(keys);
    drawing.start(() -> {
      List<Scene> drawn = sheet.pages(slide -> known.getOrDefault(slide, Text.of("…")));
      return () -> {
        pages = drawn;
        turnTo(page);
      };
    });
    refresh.run();
  }

  private void turnTo(int wanted) {
    page = Math.clamp(wanted, 0, Math.max(0, pages.size() - 1));
    refresh.run();
    stage.redraw();
  }

  private void use(Paper paper, Layout.Density density, boolean examples, boolean answers) {
    layout = new Layout(paper, density, examples, answers);
    stage.store("paper", paper.name());
    layOut();
  }

  private void save() {
    Text title = sheet().title();
    Path file = stage.chooseSave(FileNames.of(title.in(stage.locale()), ".pdf")).orElse(null);
    if (file == null) {
      return;
    }
    List<Scene> all = pages;
    boolean print = !colour;
    busy = true;
    refresh.run();
    saving.start(
        () -> {
          stage.savePages(all, print, title, file);
          return MESSAGES.get("saved", file.getFileName());
        },
        saved -> finish(() -> stage.notice(saved)),
        why -> finish(() -> stage.error(why)));
  }

  private void finish(Runnable report) {
    busy = false;
    refresh.run();
    report.run();
  }

  @Override
  public Screen screen() {
    var form = new Form(MESSAGES, stage);
    Action save =
        Widgets.action("savePdf", form.say("savePdf"), Keys.command(KeyEvent.VK_S), this::save);
    Action previous =
        Widgets.action(
            "previous",
            form.say("previous"),
            Keys.plain(KeyEvent.VK_PAGE_UP),
            () -> turnTo(page - 1));
    Action next =
        Widgets.action(
            "next", form.say("next"), Keys.plain(KeyEvent.VK_PAGE_DOWN), () -> turnTo(page + 1));
    addChoices(form);
    filler.addTo(
        form,
        () ->
            layout.density().perPage()
                - layout.printed(lesson).size() % layout.density().perPage());
    form.wide(Widgets.styled(Widgets.button(save), Style.PRIMARY), "gaptop 12");
    var bar = new JProgressBar();
    form.wide(bar, "gaptop 8").when(this::isWorking);
    form.advice("solving").when(() -> layout.answers() && !isSolved());

    JLabel place = Widgets.label("", Style.MUTED);
    var top = new JPanel(new MigLayout("insets 8 8 0 8, gap 4", "[]push[][][]"));
    top.add(Parts.back(desk));
    top.add(Parts.quiet(previous));
    top.add(place);
    top.add(Parts.quiet(next));
    form.watch(() -> {
      place.setText(pages.isEmpty() ? "" : Math.min(page + 1, pages.size()) + " / " + pages.size());
      previous.setEnabled(page > 0);
      next.setEnabled(page < pages.size() - 1);
      save.setEnabled(!isWorking() && !drawing.isRunning());
      bar.setIndeterminate(busy || filler.isBusy());
      bar.setMaximum(questions.size());
      bar.setValue(keys.size());
    });
    refresh = form::refresh;
    refresh.run();
    return new Screen(
        form.say("worksheet"),
        "teaching#worksheets",
        Map.of(Place.TOP, top, Place.RIGHT, form.beside()),
        Map.of(Menu.FILE, List.of(save), Menu.VARIANT, List.of(previous, next)));
  }

  private boolean isWorking() {
    return busy || filler.isBusy() || (layout.answers() && !isSolved());
  }

  private void addChoices(Form form) {
    form.heading("worksheet");
    form.choice(
        "paper",
        Paper.values(),
        () -> layout.paper(),
        paper -> use(paper, layout.density(), layout.examples(), layout.answers()));
    form.choice(
        "density",
        Layout.Density.values(),
        () -> layout.density(),
        density -> use(layout.paper(), density, layout.examples(), layout.answers()));
    form.flag(
            "answers",
            () -> layout.answers(),
            on -> use(layout.paper(), layout.density(), layout.examples(), on))
        .when(() -> !questions.isEmpty());
    form.flag(
            "examples",
            () -> layout.examples(),
            on -> use(layout.paper(), layout.density(), on, layout.answers()))
        .when(() -> !questions.isEmpty() && lesson.questions().size() < lesson.slides().size());
    form.flag(
        "colour",
        () -> colour,
        on -> {
          colour = on;
          stage.redraw();
        });
  }

  @Override
  public Scene scene() {
    if (notation != desk.switches().notation()) {
      notation = desk.switches().notation();
      restart();
    } else if (!drawnWith.equals(desk.look())) {
      layOut();
    }
    if (pages.isEmpty()) {
      return Page.super.scene();
    }
    Scene shown = pages.get(Math.min(page, pages.size() - 1));
    return new Scene(
        shown.bounds().grown(16),
        List.of(new Shape.Paper(shown.bounds(), shown, !colour)),
        List.of());
  }

  @Override
  public void rulesChanged() {
    filler.stop();
    restart();
  }

  @Override
  public void close() {
    filler.stop();
    solving.cancel();
    drawing.cancel();
  }
}
