package banjo.tsume.classroom.quiz;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Messages;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.tsume.lessons.Slide;
import banjo.tsume.view.board.Badges;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// The end of a quiz: the score, and each question's diagram with how it went.
///
/// @param again starts another round with these questions
record Summary(Desk desk, List<Entry> results, Consumer<List<Slide>> again) {
  private static final Messages MESSAGES = new Messages(Summary.class);

  /// Of a longer quiz, only so many diagrams are shown, those that went worst.
  private static final int SHOWN = 24;

  record Entry(Slide slide, Question.Outcome outcome) {}

  Map<Place, JComponent> panels() {
    List<Slide> all = results.stream().map(Entry::slide).toList();
    List<Slide> missed =
        results.stream()
            .filter(r -> r.outcome() != Question.Outcome.FIRST_TRY)
            .map(Entry::slide)
            .toList();
    int first = all.size() - missed.size();
    long helped = results.stream().filter(r -> r.outcome() == Question.Outcome.HELPED).count();

    var top = new JPanel(new MigLayout("insets 24 16 8 16, wrap, fillx", "[center]"));
    JLabel score =
        Widgets.label(
            all.isEmpty() ? say("summary.empty") : say("summary.score", first + helped, all.size()),
            Style.TITLE);
    score.setName("score");
    top.add(score);
    top.add(
        Widgets.label(
            all.isEmpty() ? say("summary.howToAdd") : say("summary.detail", first, helped),
            Style.MUTED));

    var bottom = new JPanel(new MigLayout("insets 8 16 24 16, gap 8, center"));
    bottom.add(Widgets.button(desk.backAction()));
    if (missed.size() < all.size()) {
      bottom.add(Widgets.button("restart", say("summary.restart"), () -> again.accept(all)));
    }
    if (!missed.isEmpty()) {
      bottom.add(
          Widgets.styled(
              Widgets.button("missed", say("summary.missed"), () -> again.accept(missed)),
              Style.PRIMARY));
    }
    return Map.of(Place.TOP, top, Place.BOTTOM, bottom);
  }

  static Scene scene(Desk desk, List<Entry> results) {
    List<Integer> shown =
        IntStream.range(0, results.size())
            .boxed()
            .sorted(Comparator.comparing((Integer i) -> results.get(i).outcome()).reversed())
            .limit(SHOWN)
            .sorted()
            .toList();
    int columns =
        Math.max(
            1, shown.size() <= 4 ? shown.size() : (int) Math.ceil(Math.sqrt(1.6 * shown.size())));
    int rows = Math.max(1, Math.ceilDiv(shown.size(), columns));
    Look look = desk.look().withForm(Look.Form.CLOSE_UP);
    var shapes = new ArrayList<Shape>();
    for (int i = 0; i < shown.size(); i++) {
      Entry entry = results.get(shown.get(i));
      var area = new Area(i % columns + 0.08, Math.floorDiv(i, columns) * 1.15 + 0.05, 0.84, 0.84);
      shapes.add(
          new Shape.Inset(
              area,
              new BoardPicture(entry.slide().problem().diagram(), desk.rulebook(), look).scene()));
      String words = MESSAGES.get("outcome." + entry.outcome(), shown.get(i) + 1).in(look.locale());
      shapes.add(Badges.of(area.centre().plus(0, 0.52), words, 0.065, hue(entry.outcome()).ink()));
    }
    double width = Math.max(3, columns);
    return new Scene(
        new Area((columns - width) / 2, 0, width, 1.15 * rows).grown(0.1), List.of(), shapes);
  }

  private static Hue hue(Question.Outcome outcome) {
    return switch (outcome) {
      case FIRST_TRY -> Hue.GREEN;
      case HELPED -> Hue.BLUE;
      case SHOWN -> Hue.RED;
      case SKIPPED -> Hue.GREY;
    };
  }

  private String say(String key, Object... arguments) {
    return MESSAGES.get(key, arguments).in(desk.stage().locale());
  }
}
