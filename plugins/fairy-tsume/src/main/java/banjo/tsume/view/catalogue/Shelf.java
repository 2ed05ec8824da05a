package banjo.tsume.view.catalogue;

import banjo.api.fairy.About;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Rule;
import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.formats.Sfen;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Remark;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.tour.SlideScript;
import banjo.tsume.view.tour.Translations;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/// The entries of the catalogue, and their lessons.
record Shelf(Rulebook rulebook) {
  private static final Messages MESSAGES = new Messages(Shelf.class);

  /// The groups that have entries, in the catalogue's order.
  SortedMap<About.Group, List<Rulebook.Entry>> groups() {
    return rulebook.entries().stream()
        .collect(
            Collectors.groupingBy(
                entry -> entry.about().group(), TreeMap::new, Collectors.toList()));
  }

  static Text name(About.Group group) {
    return MESSAGES.get("group." + group);
  }

  /// An entry's lesson. Its name and its gist stand in for a title or a summary that it lacks.
  Lesson lesson(Rulebook.Entry entry) throws Refusal {
    About about = entry.about();
    Optional<String> text = entry.topic().lesson();
    try {
      Lesson lesson = text.isPresent() ? LessonFile.read(text.get(), rulebook) : sandbox(entry);
      var titles = new HashMap<>(Translations.of(about.name()).byLanguage());
      titles.putAll(lesson.title().byLanguage());
      return lesson
          .withTitle(new Words(titles))
          .withSummary(
              lesson.summary().isEmpty() ? Translations.of(about.gist()) : lesson.summary());

    } catch (Refusal refusal) {
      throw new Refusal(
          MESSAGES.get("broken", about.name(), entry.plugin(), refusal.text()), refusal);
    }
  }

  /// An entry that comes with no lesson can still be tried.
  private Lesson sandbox(Rulebook.Entry entry) throws Refusal {
    String id = entry.about().id();
    if (entry.topic() instanceof FairyPiece) {
      var centre = new Square(5, 5);
      var pawn = new Piece("P", Owner.DEFENDER);
      Diagram diagram =
          Diagram.empty(Board.STANDARD)
              .with(centre, new Piece(id, Owner.ATTACKER))
              .with(new Square(5, 3), pawn)
              .with(new Square(3, 3), pawn);
      Slide slide = Slide.of(Role.EXAMPLE, new Problem(diagram, Stipulation.GAME));
      return Lesson.of(List.of(slide.with(Remark.NONE.withSelect(Optional.of(centre)))));
    }
    List<String> rules = entry.topic() instanceof Rule ? List.of(id) : List.of();
    Board board = ProblemFile.boardUnder(rules, Board.STANDARD, rulebook);
    Diagram diagram = board.equals(Board.STANDARD) ? Sfen.read(Sfen.OPENING) : bare(board);
    return Lesson.of(
        List.of(Slide.of(Role.EXAMPLE, new Problem(diagram, Stipulation.GAME.withRules(rules)))));
  }

  /// A king in the corner, and one piece of each kind in both hands.
  private static Diagram bare(Board board) {
    Hand hand = Hand.EMPTY;
    for (String kind : Diagram.SET.keySet()) {
      hand = hand.plus(new Held(kind), 1);
    }
    return Diagram.empty(board)
        .with(new Square(1, 1), new Piece("K", Owner.DEFENDER))
        .withHands(hand, hand, false);
  }

  /// The picture for a lesson's card: the first step of its first position in which a rule shows.
  Scene cover(Lesson lesson, Look look) throws Refusal {
    var script = new SlideScript(lesson.slides().getFirst(), rulebook);
    Look small = look.withForm(Look.Form.CLOSE_UP).withFlipped(false);
    for (int row = 0; row < script.size(); row++) {
      if (script.stop(row).showsRule()) {
        return script.stop(row).picture(small);
      }
    }
    return script.stop(0).picture(small);
  }
}
