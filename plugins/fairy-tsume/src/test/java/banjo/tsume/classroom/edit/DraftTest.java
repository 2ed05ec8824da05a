package banjo.tsume.classroom.edit;

import static banjo.tsume.lessons.Samples.at;
import static banjo.tsume.lessons.Samples.play;
import static banjo.tsume.lessons.Samples.slide;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DraftTest {
  private Draft draft;

  @BeforeEach
  void playTwoMoves() throws Refusal {
    draft =
        new Draft(Lesson.of(List.of(slide("attacker: 7g:G; defender: 5a:K"))))
            .playing(play("7g7f"))
            .playing(play("5a4a"));
  }

  private static List<String> lines(Draft draft) {
    return draft.slide().frames().stream()
        .skip(1)
        .map(frame -> Act.solution(frame.acts()).toString())
        .toList();
  }

  @Test
  void anotherMoveStartsAVariationAndTheSameMoveIsFollowed() throws Refusal {
    Draft forked = draft.at(List.of(0)).playing(play("5a6a"));
    assertThat(lines(forked)).containsExactly("7g7f", "7g7f 5a4a", "7g7f 5a6a");
    assertThat(forked.at(List.of()).playing(play("7g7f")).playing(play("5a6a"))).isEqualTo(forked);
  }

  @Test
  void aVariationCanBecomeTheMainLine() throws Refusal {
    Draft promoted = draft.at(List.of(0)).playing(play("5a6a")).promotingVariation();
    assertThat(lines(promoted)).containsExactly("7g7f", "7g7f 5a6a", "7g7f 5a4a");
    assertThat(lines(promoted.withoutStep())).containsExactly("7g7f", "7g7f 5a4a");
  }

  @Test
  void removingAPauseKeepsTheMovesAfterIt() {
    assertThat(draft.at(List.of(0)).playing(Act.PAUSE).withoutStep().lesson())
        .isEqualTo(draft.lesson());
  }

  @Test
  void aSolutionTakesTheMainLineAndKeepsWhatWasThere() throws Refusal {
    Draft solved = draft.solvedBy(Act.solution(List.of(play("7g6g"), play("5a6a"))));
    assertThat(lines(solved)).containsExactly("7g6g", "7g6g 5a6a", "7g7f", "7g7f 5a4a");
  }

  @Test
  void aQuestionFollowsItsPiece() {
    Draft asking = draft.recast(new Role.Reach(at("7g")));
    Diagram gone = asking.diagram().with(at("7g"), null);
    assertThat(asking.with(gone.with(at("2c"), new Piece("G", Owner.ATTACKER))).slide().role())
        .isEqualTo(new Role.Reach(at("2c")));
    assertThat(asking.with(gone).slide().role()).isEqualTo(Role.EXAMPLE);
  }

  @Test
  void typingIsUndoneAsAWholeAndMovingTheViewIsNoStep() {
    var bench = new Workbench(draft, () -> {});
    for (String typed : List.of("a", "ab", "abc")) {
      bench.type("title", d -> d.with(d.slide().withTitle(Words.of(typed))));
    }
    bench.edit(d -> d.at(List.of()));
    bench.undo();
    assertThat(bench.draft().lesson()).isEqualTo(draft.lesson());
    assertThat(bench.canUndo()).isFalse();
    bench.redo();
    assertThat(bench.draft().slide().title()).isEqualTo(Words.of("abc"));
  }

  @Test
  void rewritingAFinePointKeepsItsTranslation() {
    var old = List.of(new Lesson.FinePoint(new Words(Map.of("en", "One", "ja", "一")), false));
    assertThat(LessonForm.points("First †", old, Locale.ENGLISH))
        .containsExactly(new Lesson.FinePoint(new Words(Map.of("en", "First", "ja", "一")), true));
  }
}
