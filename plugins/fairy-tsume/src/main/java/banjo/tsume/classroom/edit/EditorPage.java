package banjo.tsume.classroom.edit;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Place;
import banjo.api.variant.Stage;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.classroom.pose.Exhibit;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Mark;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Board;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Drawings;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Drawer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// The editor of a lesson, or of one position.
public final class EditorPage implements Page {
  private static final Messages MESSAGES = new Messages(EditorPage.class);
  private static final List<Tab> TABS = List.of(Tab.values());

  private final Desk desk;
  private final Product product;
  private final Keeper keeper;
  private final Workbench bench;
  private final Inspector inspector;
  private final SetupBoard setup;
  private final StepBoard steps;
  private final List<Runnable> views = new ArrayList<>();
  private Tab tab = Tab.POSITION;
  private int slideInView;
  private String title = "";
  private @Nullable Screen screen;
  private Locale locale;

  private enum Tab {
    POSITION,
    STEPS,
    LESSON
  }

  private EditorPage(
      Desk desk, Product product, Lesson lesson, @Nullable Path file, Locker locker) {
    this.desk = desk;
    this.product = product;
    locale = desk.stage().locale();
    keeper = new Keeper(desk, product, lesson, file, locker);
    bench = new Workbench(new Draft(lesson), this::edited);
    inspector = new Inspector(desk, this::inspected);
    setup = new SetupBoard(desk, bench, this::refresh, this::drawOnDiagram);
    steps = new StepBoard(desk, bench, inspector, this::refresh);
  }

  /// Edits a lesson: the one in a file, or with null a copy.
  public static EditorPage of(Desk desk, Lesson lesson, @Nullable Path file) {
    var page = new EditorPage(desk, Product.LESSON, lesson, file, Locker.in(desk.stage().folder()));
    page.keeper.compareWithFile();
    return page;
  }

  /// Starts a lesson on these rules.
  public static EditorPage blank(Desk desk, List<String> rules) {
    Board board = ProblemFile.boardUnder(rules, Board.STANDARD, desk.rulebook());
    return of(desk, Lesson.of(List.of(Additions.blank(board, rules))), null);
  }

  /// Edits a lesson that would be lost if it were not saved.
  public static EditorPage unsaved(Desk desk, Lesson lesson) {
    EditorPage page = of(desk, lesson, null);
    page.keeper.markUnsaved(Optional.empty());
    return page;
  }

  /// Edits one position.
  public static EditorPage of(Desk desk, Problem problem) {
    Lesson lesson =
        Lesson.of(List.of(Slide.of(Role.SOLVE, problem.with(Setup.withRest(problem.diagram())))));
    return new EditorPage(desk, Product.POSITION, lesson, null, Locker.in(desk.stage().folder()));
  }

  static EditorPage recovering(Desk desk, Lesson lesson, Locker.Work work, Locker locker) {
    var page = new EditorPage(desk, work.product(), lesson, work.origin().orElse(null), locker);
    page.keeper.markUnsaved(work.stamp());
    return page;
  }

  private void drawOnDiagram(Square from, Square to) {
    if (product == Product.LESSON) {
      bench.edit(
          draft -> draft.at(List.of()).remarking(r -> r.toggled(new Mark(from, to, steps.pen()))));
    }
  }

  private void edited() {
    Draft draft = bench.draft();
    if (draft.index() != slideInView) {
      slideInView = draft.index();
      setup.deselect();
    }
    keeper.follow(draft.lesson());
    inspector.inspect(draft.slide());
    inspected();
  }

  private void inspected() {
    steps.follow();
    refresh();
  }

  private void refresh() {
    List.copyOf(views).forEach(Runnable::run);
    if (!title.equals(title())) {
      desk.stage().rebuild();
    }
    desk.stage().redraw();
  }

  private String title() {
    return product.title(bench.draft().lesson(), locale) + (keeper.hasChanges() ? " •" : "");
  }

  @Override
  public Screen screen() {
    // The panels outlive a change of title, which happens while the teacher types in them.
    if (screen == null || !locale.equals(desk.stage().locale())) {
      locale = desk.stage().locale();
      screen = build();
    }
    title = title();
    edited();
    return new Screen(title, screen.help(), screen.panels(), screen.menus());
  }

  private Screen build() {
    views.clear();
    var commands = new EditorCommands(desk, bench, keeper, product, this::refresh);
    var tools = new PieceTools(desk, bench, setup);
    Stage stage = desk.stage();
    views.add(commands::refresh);
    Supplier<Form> position = () -> PositionForm.of(desk, bench, setup, tools, product);
    var right =
        new JPanel(new MigLayout("insets 0, wrap, gap 0", "[316!, fill]", "[grow, fill][]"));
    right.add(
        Drawer.soon(stage, () -> product == Product.LESSON ? tabs(position) : shown(position)),
        "hmin 0, h 100");
    right.add(Drawer.soon(stage, commands::uses));
    Map<Place, JComponent> panels = new EnumMap<>(Place.class);
    panels.put(Place.RIGHT, right);
    panels.put(Place.TOP, Drawer.soon(stage, commands::top));
    panels.put(Place.BOTTOM, Drawer.soon(stage, this::verdict));
    if (product == Product.LESSON) {
      panels.put(Place.LEFT, Drawer.soon(stage, this::slides));
    }
    String help =
        product == Product.LESSON ? "teaching#prepare-a-lesson" : "teaching#set-up-a-position";
    return new Screen("", help, panels, commands.menus(tools.actions()));
  }

  private JComponent verdict() {
    var verdict = new VerdictBar(bench, inspector, steps, locale, product == Product.LESSON);
    follow(verdict::refresh);
    return verdict.panel();
  }

  private JComponent slides() {
    var additions = new Additions(desk, bench, inspector, () -> tab = Tab.POSITION);
    var slides = new SlideList(desk, bench, additions.actions());
    follow(slides::refresh);
    return slides.panel();
  }

  private JComponent tabs(Supplier<Form> position) {
    var tabs = new JTabbedPane();
    tabs.setName("tabs");
    tabs.putClientProperty("JTabbedPane.tabAreaAlignment", "fill");
    List<Supplier<Form>> forms =
        List.of(
            position,
            () -> StepsForm.of(bench, inspector, steps, desk.stage()),
            () -> LessonForm.of(bench, desk.stage()));
    for (Tab each : TABS) {
      tabs.addTab(
          MESSAGES.get("tab." + each).in(locale),
          new Drawer<>(() -> shown(forms.get(TABS.indexOf(each)))));
    }
    tabs.setSelectedIndex(TABS.indexOf(tab));
    tabs.addChangeListener(_ -> {
      tab = TABS.get(tabs.getSelectedIndex());
      setup.deselect();
      steps.reset();
      refresh();
    });
    desk.stage().inTurn(() -> Drawer.follow(tabs));
    views.add(() -> tabs.setSelectedIndex(TABS.indexOf(tab)));
    return tabs;
  }

  private JComponent shown(Supplier<Form> builder) {
    Form form = builder.get();
    follow(form::refresh);
    return form.scrolling();
  }

  private void follow(Runnable view) {
    views.add(view);
    view.run();
  }

  @Override
  public Scene scene() {
    if (tab == Tab.POSITION) {
      return setup.scene(this::mark);
    }
    return steps
        .scene()
        .orElseGet(
            () -> new BoardPicture(bench.draft().diagram(), desk.rulebook(), desk.look()).scene());
  }

  private void mark(BoardPicture picture) {
    inspector
        .script()
        .ifPresent(script -> {
          script.marks().draw(picture);
          script.faults().forEach(fault -> picture.fault(fault.squares()));
        });
    Drawings.draw(bench.draft().slide().remark().marks(), picture);
    if (bench.draft().slide().role() instanceof Role.Reach(var square)) {
      picture.badge(square, -0.33, -0.33, "?", Hue.BLUE);
    }
  }

  @Override
  public Optional<Scene> picture(boolean print) {
    if (tab == Tab.POSITION) {
      return Optional.of(
          new Exhibit(bench.draft().slide(), desk.rulebook(), desk.look()).captioned());
    }
    return steps.live().filter(_ -> print).map(live -> Exhibit.of(live.game(), desk.look()));
  }

  @Override
  public boolean input(Input input) {
    return tab == Tab.POSITION ? setup.input(input) : steps.input(input);
  }

  @Override
  public boolean tick(double now) {
    return steps.tick(now);
  }

  @Override
  public void presenting() {
    if (product == Product.LESSON) {
      desk.showLesson(bench.draft().lesson(), bench.draft().index());
    }
  }

  @Override
  public void rulesChanged() {
    inspector.stop();
    steps.forget();
    setup.deselect();
    views.clear();
    screen = null;
  }

  @Override
  public boolean mayClose() {
    return keeper.mayClose();
  }

  @Override
  public void close() {
    inspector.stop();
    keeper.close();
  }
}
