package banjo.tsume.classroom.edit;

import static banjo.tsume.cases.Installed.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.Side;
import banjo.api.scene.Area;
import banjo.api.text.Refusal;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Mark;
import banjo.tsume.lessons.Role;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.board.PieceShapes;
import banjo.tsume.view.board.Spot;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/// Whatever the editor can make, legal or not, must come back from its file.
class EditingTest {
  private final Random random = new Random(1);

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Test
  void anySeriesOfEditsCanBeSavedOpenedAndInspected() throws Refusal {
    for (int round = 0; round < 15; round++) {
      var draft = new Draft(Lesson.of(List.of(Additions.blank(Board.STANDARD, List.of()))));
      for (int edit = 0; edit < 20; edit++) {
        draft = edited(draft);
        String text = LessonFile.write(draft.lesson());
        assertThat(LessonFile.read(text, RULES)).as(text).isEqualTo(draft.lesson());
      }
      // Several hidden pieces make too many worlds for a quick test.
      if (Theme.of(draft.problem()).ids().contains("masked")
          || draft.diagram().unseen().size() > 1) {
        continue;
      }
      try {
        assertThat(Script.of(draft.slide(), RULES, Notation.JAPANESE).cue(draft.frame()))
            .isPresent();
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage()).isNotBlank();
      }
    }
  }

  private Draft edited(Draft draft) {
    Diagram diagram = draft.diagram();
    Stipulation asked = draft.problem().stipulation();
    var square =
        new Square(
            1 + random.nextInt(Math.min(12, diagram.board().files())),
            1 + random.nextInt(diagram.board().ranks()));
    Square taken =
        diagram.pieces().isEmpty()
            ? square
            : any(diagram.pieces().keySet().stream().sorted().toList());
    Spot spot =
        random.nextInt(4) == 0
            ? new Spot.OnStand(any(List.of(Side.values())))
            : new Spot.OnBoard(square);
    List<UnaryOperator<Piece>> tools = List.of(Setup::cycled, Setup::crowned, Setup::neutralised);
    return switch (random.nextInt(12)) {
      case 0 -> draft.with(Setup.changed(diagram, taken, any(tools)).orElse(diagram));
      case 1 ->
          draft.with(
              Setup.hidden(
                      diagram,
                      taken,
                      RULES
                          .hiding(diagram.unseen().isEmpty() ? "camouflaged" : "masked")
                          .orElseThrow())
                  .orElse(diagram));
      case 2 ->
          draft.with(
              Setup.resized(
                  diagram,
                  any(List.of(Board.of(5, 5), Board.of(12, 3), Board.endless(9), Board.STANDARD))));
      case 3 -> draft.remarking(remark -> remark.toggled(new Mark(square, taken, Mark.Colour.RED)));
      case 4 ->
          draft.recast(
              any(
                  List.of(
                      Role.SOLVE,
                      Role.IS_MATE,
                      diagram.pieces().isEmpty() ? Role.EXAMPLE : new Role.Reach(taken))));
      case 5 ->
          draft.asking(
              asked
                  .withGoal(any(List.of(Goal.values())))
                  .withPlies(OptionalInt.of(1 + random.nextInt(4)))
                  .withMustCheck(random.nextBoolean()));
      case 6 ->
          draft.asking(
              asked.withRules(
                  any(List.of(List.of(), List.of("annan", "taimen"), List.of("anti-circe")))));
      case 7 ->
          draft.with(
              diagram
                  .withTurn(diagram.turn().opponent())
                  .withHands(diagram.attackerHand(), diagram.defenderHand(), random.nextBoolean()));
      case 8 ->
          draft.playing(
              any(
                  List.of(
                      Act.PAUSE,
                      new Act.Play(new Move.Step(taken, square, false)),
                      new Act.Try(new Move.Step(taken, square, false)))));
      default -> draft.with(Setup.put(diagram, any(things()), spot).orElse(diagram));
    };
  }

  private static List<Thing> things() {
    var picture = new Area(0, 0, 9, 9);
    return List.copyOf(
        new Tray(picture, new PieceShapes(RULES, Look.standard(Locale.ENGLISH))).cells().keySet());
  }
}
