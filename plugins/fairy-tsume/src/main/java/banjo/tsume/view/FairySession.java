package banjo.tsume.view;

import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import banjo.api.variant.Stage;
import banjo.api.variant.Steps;
import banjo.api.widget.Widgets;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.view.catalogue.CataloguePage;
import banjo.tsume.view.catalogue.LessonPage;
import banjo.tsume.view.page.Classroom;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Keys;
import banjo.tsume.view.play.Switches;
import banjo.tsume.view.records.Opening;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Action;
import org.jspecify.annotations.Nullable;

/// A visit to the viewer: a pile of pages with the catalogue at the bottom.
public final class FairySession implements Session, Desk {
  private static final Messages MESSAGES = new Messages(FairySession.class);

  private final Stage stage;
  private final Switches switches;
  private final Classroom classroom;
  private final List<Page> pages = new ArrayList<>();
  private Rulebook rulebook;
  private @Nullable Page openedToPresent;

  public FairySession(Stage stage, Function<Desk, Classroom> rooms) {
    this.stage = stage;
    rulebook = Rulebook.of(stage);
    switches = new Switches(stage, stage::rebuild);
    pages.add(new CataloguePage(this));
    classroom = rooms.apply(this);
    classroom.recover();
  }

  private Page top() {
    return pages.getLast();
  }

  @Override
  public Screen screen() {
    Screen screen = top().screen();
    var menus = new EnumMap<Screen.Menu, List<Action>>(Screen.Menu.class);
    menus.putAll(screen.menus());
    if (!screen.panels().containsKey(Screen.Place.PAGE)) {
      menus.merge(Screen.Menu.VIEW, new ViewMenu(switches).actions(), FairySession::joined);
    }
    boolean hasBack =
        menus.values().stream()
            .flatMap(List::stream)
            .anyMatch(action -> "back".equals(action.getValue(Action.ACTION_COMMAND_KEY)));
    if (pages.size() > 1 && !hasBack) {
      menus.merge(Screen.Menu.VARIANT, List.of(backAction()), FairySession::joined);
    }
    return new Screen(screen.title(), screen.help(), screen.panels(), menus);
  }

  private static List<Action> joined(List<Action> first, List<Action> then) {
    return Stream.concat(first.stream(), then.stream()).toList();
  }

  @Override
  public Scene scene() {
    return top().scene();
  }

  @Override
  public Optional<Scene> picture(boolean print) {
    return top().picture(print);
  }

  @Override
  public boolean input(Input input) {
    return top().input(input);
  }

  @Override
  public boolean tick(double now) {
    return top().tick(now);
  }

  @Override
  public Optional<Steps> steps() {
    return top().steps();
  }

  @Override
  public void presenting(boolean on) {
    Page before = top();
    if (on) {
      before.presenting();
    } else if (before.equals(openedToPresent)) {
      back();
    }
    openedToPresent = on && !top().equals(before) ? top() : null;
  }

  @Override
  public void open(List<Path> files) {
    pages.getFirst().paused();
    Opening.files(this, files);
  }

  @Override
  public void paste(String text) {
    Opening.text(this, text);
  }

  @Override
  public void extensionsChanged() {
    rulebook = Rulebook.of(stage);
    List.copyOf(pages).forEach(Page::rulesChanged);
    stage.rebuild();
  }

  @Override
  public boolean mayClose() {
    return List.copyOf(pages).reversed().stream().allMatch(Page::mayClose);
  }

  @Override
  public void close() {
    pages.reversed().forEach(Page::close);
  }

  @Override
  public Stage stage() {
    return stage;
  }

  @Override
  public Rulebook rulebook() {
    return rulebook;
  }

  @Override
  public Classroom classroom() {
    return classroom;
  }

  @Override
  public Switches switches() {
    return switches;
  }

  @Override
  public void open(Page page) {
    top().paused();
    pages.add(page);
    page.resumed();
    stage.rebuild();
  }

  @Override
  public void replace(Page page) {
    pages.removeLast().close();
    pages.add(page);
    page.resumed();
    stage.rebuild();
  }

  @Override
  public void dismiss(Page page) {
    boolean inView = page.equals(top());
    if (pages.remove(page)) {
      page.close();
    }
    if (inView || pages.size() == 1) {
      top().resumed();
      stage.rebuild();
    }
  }

  @Override
  public void showLesson(Lesson lesson, int slide) {
    open(LessonPage.previewing(this, lesson, slide));
  }

  @Override
  public void back() {
    Page page = top();
    if (pages.size() == 1) {
      stage.home();
    } else if (page.mayClose()) {
      dismiss(page);
    }
  }

  @Override
  public Action backAction() {
    return Widgets.action(
        "back", MESSAGES.get("back").in(stage.locale()), Keys.command(KeyEvent.VK_W), this::back);
  }
}
