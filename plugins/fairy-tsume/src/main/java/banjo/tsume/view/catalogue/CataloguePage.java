package banjo.tsume.view.catalogue;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.Screen;
import banjo.api.widget.Widgets;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.show.Teaching;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/// Every installed rule as a card, in groups, with a search by any of its names.
public final class CataloguePage implements Page {
  private static final Messages MESSAGES = new Messages(CataloguePage.class);
  private static final AtomicBoolean REHEARSED = new AtomicBoolean();

  private final Desk desk;
  private @Nullable JPanel page;
  private @Nullable CardWall wall;
  private List<?> builtFor = List.of();
  private String typed = "";
  private boolean paused;

  public CataloguePage(Desk desk) {
    this.desk = desk;
  }

  @Override
  public Screen screen() {
    if (paused && page == null) {
      // A file is being opened, and will cover the catalogue before anyone could read it.
      var blank = Parts.named(new JPanel(), "blank", say("title"));
      // It holds the keyboard for the next page.
      blank.setFocusable(true);
      return new Screen(say("title"), "fairy", Map.of(Screen.Place.PAGE, blank), Map.of());
    }
    List<?> wanted = List.of(desk.stage().locale(), desk.look().faces());
    List<Action> fresh = new Teaching(desk).fresh();
    if (page == null || !builtFor.equals(wanted)) {
      builtFor = wanted;
      page = build(fresh);
    }
    return new Screen(
        say("title"), "fairy", Map.of(Screen.Place.PAGE, page), Map.of(Screen.Menu.VARIANT, fresh));
  }

  private JPanel build(List<Action> fresh) {
    rulesChanged();
    var cards = new CardWall(desk, this::open, this::rehearse);
    wall = cards;
    cards.filter(typed);
    JTextField search = Parts.search(say("search"), typed, this::filter);
    search.addActionListener(_ -> openFirst());
    JPanel bar = Parts.panel("insets 14 20 6 27, fillx, gap 6", "[grow][]", "");
    bar.add(search, "w 120:300:300");
    bar.add(Widgets.button("openRecords", say("open"), desk.stage()::chooseOpen), "split");
    fresh.forEach(action -> bar.add(Parts.tipped(Widgets.button(action)), "wmin 40"));

    var whole = new JPanel(new BorderLayout());
    whole.add(bar, BorderLayout.NORTH);
    whole.add(cards.pane());
    if (!paused) {
      cards.resume();
    }
    return Parts.named(whole, "catalogue", say("title"));
  }

  /// Builds a lesson's page and drops it, so that the first real one finds its code loaded.
  private void rehearse() {
    if (!REHEARSED.getAndSet(true)) {
      var unseen =
          LessonPage.previewing(
              desk, Lesson.of(List.of(Slide.of(Role.EXAMPLE, Teaching.bareKing()))), 0);
      List.<Runnable>of(unseen::screen, unseen::scene, unseen::close).forEach(desk.stage()::inTurn);
    }
  }

  private void filter(String text) {
    typed = text;
    wall().ifPresent(cards -> cards.filter(text));
  }

  private Optional<CardWall> wall() {
    return Optional.ofNullable(wall);
  }

  private void openFirst() {
    wall().flatMap(CardWall::firstInView).ifPresent(this::open);
  }

  private void open(String id) {
    try {
      desk.open(LessonPage.of(desk, id));
    } catch (Refusal refusal) {
      desk.stage().error(refusal.text());
    }
  }

  /// The catalogue has no board, so the projector gets the first lesson in view.
  @Override
  public void presenting() {
    openFirst();
  }

  @Override
  public void rulesChanged() {
    close();
    wall = null;
    page = null;
  }

  /// Leaves the processor to the page in view, or to a file that is being opened.
  @Override
  public void paused() {
    paused = true;
    close();
  }

  @Override
  public void resumed() {
    paused = false;
    wall().ifPresent(CardWall::resume);
  }

  @Override
  public void close() {
    wall().ifPresent(CardWall::pause);
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
