package banjo.tsume.view.catalogue;

import banjo.api.fairy.About;
import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.Screen;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.notation.Spelling;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.show.Query;
import banjo.tsume.view.show.Teaching;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/// Every installed rule as a card, in groups, with a search by any of its names.
public final class CataloguePage implements Page {
  private static final Messages MESSAGES = new Messages(CataloguePage.class);
  private static final AtomicBoolean REHEARSED = new AtomicBoolean();

  private final Desk desk;
  private final Map<String, RuleCard> cards = new LinkedHashMap<>();
  private final Map<CardGrid, JLabel> headings = new LinkedHashMap<>();
  private final JTextArea nothing = Parts.paragraph("", Widgets.Style.MUTED);
  private @Nullable JPanel page;
  private @Nullable Future<?> filling;
  private List<?> builtFor = List.of();
  private String typed = "";

  /// Takes up the filling of the page where it was left.
  private Runnable fill = () -> {};

  public CataloguePage(Desk desk) {
    this.desk = desk;
  }

  @Override
  public Screen screen() {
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
    var shelf = new Shelf(desk.rulebook());
    JPanel groups = Parts.column("insets 0 20 20 16, gapy 8");

    groups.add(nothing, "wmin 0, gaptop 16");

    JTextField search = Parts.search(say("search"), typed, this::filter);
    search.addActionListener(_ -> firstInView().ifPresent(this::open));
    JPanel bar = Parts.panel("insets 14 20 6 27, fillx, gap 6", "[grow][]", "");
    bar.add(search, "w 120:300:300");
    bar.add(Widgets.button("openRecords", say("open"), desk.stage()::chooseOpen), "split");
    fresh.forEach(action -> bar.add(Parts.tipped(Widgets.button(action)), "wmin 40"));

    var whole = new JPanel(new BorderLayout());
    whole.add(bar, BorderLayout.NORTH);
    whole.add(Parts.scrolling(groups));
    addGroups(groups, shelf, new ArrayDeque<>(shelf.groups().entrySet()));
    return Parts.named(whole, "catalogue", say("title"));
  }

  /// Adds one group in each event, so that the first is seen at once, and then the pictures.
  private void addGroups(
      JPanel groups, Shelf shelf, Deque<Map.Entry<About.Group, List<Rulebook.Entry>>> left) {
    Optional.ofNullable(left.poll())
        .ifPresent(group -> addGroup(groups, group.getKey(), group.getValue()));
    filter(typed);
    groups.revalidate();
    SwingUtilities.getAncestorOfClass(JScrollPane.class, groups).validate();
    fill = () -> fillOn(groups, shelf, left);
    fill.run();
  }

  private void fillOn(
      JPanel groups, Shelf shelf, Deque<Map.Entry<About.Group, List<Rulebook.Entry>>> left) {
    Look look = desk.look();
    var bare = new LinkedHashMap<>(cards);
    bare.values().removeIf(RuleCard::hasPicture);
    filling =
        left.isEmpty()
            ? desk.stage().background(() -> cover(shelf, look, bare), _ -> rehearse())
            : desk.stage().after(0, () -> addGroups(groups, shelf, left));
  }

  private void addGroup(JPanel groups, About.Group group, List<Rulebook.Entry> entries) {
    Locale locale = desk.stage().locale();
    var grid = new CardGrid();
    for (Rulebook.Entry entry : entries) {
      String id = entry.about().id();
      var card = new RuleCard(entry.about(), locale, () -> open(id));
      cards.put(id, card);
      grid.add(card);
    }
    JLabel heading = Parts.font(Widgets.label(Shelf.name(group).in(locale)), "bold 125%");
    headings.put(grid, heading);
    groups.add(heading, "gaptop 12, gapleft 2, wmin 0");
    groups.add(grid, "wmin 0");
  }

  /// Reads each lesson in the background, and hands its picture and its names to its card.
  private boolean cover(Shelf shelf, Look look, Map<String, RuleCard> bare) {
    Stage stage = desk.stage();
    for (String id : bare.keySet()) {
      Rulebook.Entry entry = shelf.rulebook().entry(id).orElseThrow();

      if (Thread.currentThread().isInterrupted()) {
        return false;
      }
      try {
        Lesson lesson = shelf.lesson(entry);
        Scene scene = shelf.cover(lesson, look);
        RuleCard card = Objects.requireNonNull(bare.get(id));
        var _ =
            stage.after(
                0,
                () -> {
                  card.show(RuleCard.picture(scene, stage), lesson.names());
                  filter(typed);
                });
      } catch (Refusal _) {
        // The card stays without a picture, and says why when it is opened.
      } catch (RuntimeException | LinkageError | StackOverflowError fault) {
        stage.blame(entry.plugin(), fault);
      }
    }
    return true;
  }

  /// Builds a lesson's page and drops it, so that the first real one finds its classes loaded. That
  /// takes long enough to be felt, so the slowest of Swing's parts go first, one in each event.
  private void rehearse() {
    fill = () -> {};
    if (!REHEARSED.getAndSet(true)) {
      inTurn(
          List.of(JSpinner::new, JTree::new, JComboBox::new, JTabbedPane::new, this::buildUnseen));
    }
  }

  private void inTurn(List<Runnable> steps) {
    steps.getFirst().run();
    if (steps.size() > 1) {
      filling = desk.stage().after(0, () -> inTurn(steps.subList(1, steps.size())));
    }
  }

  private void buildUnseen() {
    var unseen =
        LessonPage.previewing(
            desk, Lesson.of(List.of(Slide.of(Role.EXAMPLE, Teaching.bareKing()))), 0);
    unseen.screen();
    unseen.scene();
    unseen.close();
  }

  private void filter(String text) {
    typed = text;
    var query = new Query(text);
    cards.values().forEach(card -> card.setVisible(card.matches(query)));
    headings.forEach((grid, heading) -> {
      boolean any = Stream.of(grid.getComponents()).anyMatch(Component::isVisible);
      heading.setVisible(any);
      grid.setVisible(any);
    });
    nothing.setVisible(firstInView().isEmpty());
    if (nothing.isVisible()) {
      nothing.setText(
          desk.rulebook()
              .pluginFor(Spelling.fold(text))
              .map(plugin -> MESSAGES.get("elsewhere", plugin).in(desk.stage().locale()))
              .orElse(say(cards.isEmpty() ? "noRules" : "noMatch")));
    }
  }

  /// The first card in view, or rather the first with a name that begins as the search does.
  private Optional<String> firstInView() {
    var query = new Query(typed);
    return cards.entrySet().stream()
        .filter(card -> card.getValue().isVisible())
        .min(Comparator.comparing(card -> !card.getValue().begins(query)))
        .map(Map.Entry::getKey);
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
    firstInView().ifPresent(this::open);
  }

  @Override
  public void rulesChanged() {
    close();
    fill = () -> {};
    page = null;
    cards.clear();
    headings.clear();
    Optional.ofNullable(nothing.getParent()).ifPresent(parent -> parent.remove(nothing));
  }

  /// Leaves the processor to the page in view, or to a file that is being opened.
  @Override
  public void paused() {
    close();
  }

  @Override
  public void resumed() {
    close();
    fill.run();
  }

  @Override
  public void close() {
    if (filling != null) {
      filling.cancel(true);
      filling = null;
    }
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
