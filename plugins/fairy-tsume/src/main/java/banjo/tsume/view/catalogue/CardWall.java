package banjo.tsume.view.catalogue;

import banjo.api.fairy.About;
import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.notation.Spelling;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.show.Query;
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
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/// The catalogue's cards under their headings. They come a group at a time, so that the first is
/// seen at once, and then their pictures.
final class CardWall {
  private static final Messages MESSAGES = new Messages(CardWall.class);

  private final Stage stage;
  private final Shelf shelf;
  private final Look look;
  private final Consumer<String> open;
  private final Runnable whenFull;
  private final Errand filling;
  private final Deque<Map.Entry<About.Group, List<Rulebook.Entry>>> left;
  private final Map<String, RuleCard> cards = new LinkedHashMap<>();
  private final Map<CardGrid, JLabel> headings = new LinkedHashMap<>();
  private final JPanel groups = Parts.column("insets 0 20 20 16, gapy 8");
  private final JScrollPane pane = Parts.scrolling(groups);
  private final JTextArea nothing = Parts.paragraph("", Widgets.Style.MUTED);
  private String typed = "";
  private boolean adding;
  private boolean paused;

  /// An empty wall.
  ///
  /// @param open is told the id of a card that is clicked
  /// @param whenFull runs when the last card has its picture
  CardWall(Desk desk, Consumer<String> open, Runnable whenFull) {
    this.open = open;
    this.whenFull = whenFull;
    stage = desk.stage();
    shelf = new Shelf(desk.rulebook());
    look = desk.look();
    filling = new Errand(stage);
    left = new ArrayDeque<>(shelf.groups().entrySet());
    groups.add(nothing, "wmin 0, gaptop 16");
  }

  JScrollPane pane() {
    return pane;
  }

  /// Takes up the filling where it was left, unless it is going on.
  void resume() {
    paused = false;
    if (adding || filling.isRunning()) {
      return;
    }
    adding = true;
    Optional.ofNullable(left.poll()).ifPresent(group -> add(group.getKey(), group.getValue()));
    stage.inTurn(this::groupAdded);
  }

  /// Leaves the processor to something else.
  void pause() {
    paused = true;
    filling.cancel();
  }

  private void groupAdded() {
    adding = false;
    filter(typed);
    if (paused) {
      return;
    }
    if (!left.isEmpty()) {
      filling.after(0, this::resume);
      return;
    }
    var bare = new LinkedHashMap<>(cards);
    bare.values().removeIf(RuleCard::hasPicture);
    filling.start(() -> {
      cover(bare);
      return whenFull;
    });
  }

  private void add(About.Group group, List<Rulebook.Entry> entries) {
    Locale locale = stage.locale();
    var grid = new CardGrid();
    JLabel heading = Parts.font(Widgets.label(Shelf.name(group).in(locale)), "bold 125%");
    headings.put(grid, heading);
    groups.add(heading, "gaptop 12, gapleft 2, wmin 0");
    groups.add(grid, "wmin 0");
    for (Rulebook.Entry entry : entries) {
      String id = entry.about().id();
      stage.inTurn(() -> {
        var card = new RuleCard(entry.about(), locale, () -> open.accept(id));
        cards.put(id, card);
        grid.add(card);
        filter(typed);
        grid.revalidate();
      });
    }
  }

  /// Reads each lesson in the background, and hands its picture and its names to its card.
  private void cover(Map<String, RuleCard> bare) {
    for (String id : bare.keySet()) {
      Rulebook.Entry entry = shelf.rulebook().entry(id).orElseThrow();
      if (Thread.currentThread().isInterrupted()) {
        return;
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
  }

  /// Shows only the cards that a search finds.
  void filter(String text) {
    typed = text;
    var query = new Query(text);
    cards.values().forEach(card -> card.setVisible(card.matches(query)));
    headings.forEach((grid, heading) -> {
      boolean any = Stream.of(grid.getComponents()).anyMatch(Component::isVisible);
      heading.setVisible(any);
      grid.setVisible(any);
    });
    nothing.setVisible(left.isEmpty() && !adding && firstInView().isEmpty());
    if (nothing.isVisible()) {
      nothing.setText(
          shelf
              .rulebook()
              .pluginFor(Spelling.fold(text))
              .map(plugin -> MESSAGES.get("elsewhere", plugin))
              .orElse(MESSAGES.get(cards.isEmpty() ? "noRules" : "noMatch"))
              .in(stage.locale()));
    }
  }

  /// The first card in view, or rather the first with a name that begins as the search does.
  Optional<String> firstInView() {
    var query = new Query(typed);
    return cards.entrySet().stream()
        .filter(card -> card.getValue().isVisible())
        .min(Comparator.comparing(card -> !card.getValue().begins(query)))
        .map(Map.Entry::getKey);
  }
}
