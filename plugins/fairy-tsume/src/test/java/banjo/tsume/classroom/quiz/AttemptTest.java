package banjo.tsume.classroom.quiz;

import static banjo.tsume.lessons.Samples.ORDINARY;
import static banjo.tsume.lessons.Samples.play;
import static banjo.tsume.lessons.Samples.slide;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import banjo.tsume.classroom.quiz.Attempt.Ruling;
import banjo.tsume.game.Game;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Solution;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttemptTest {
  private static final String THREE_MATES = "sfen: k8/p1S6/1G7/9/L8/9/9/9/9 b - 1; moves: 9e9b+";
  private static final String THREE_SILVERS =
      "plies: 3; attacker: 5c:S 1f:+B; attacker-hand: S; defender: 5a:K 4a:S 6a:S";

  private static Attempt at(String fields) throws Refusal {
    Slide slide = slide("role: problem; " + fields);
    return Attempt.at(slide, slide.start(ORDINARY));
  }

  private static Attempt right(Attempt attempt, Act act) throws Refusal {
    Ruling ruling = attempt.judge(act);
    assertThat(ruling).as("%s", act).isInstanceOf(Ruling.Right.class);
    return ((Ruling.Right) ruling).next();
  }

  @ParameterizedTest
  @ValueSource(strings = {"9e9b", "9e9b+", "8c9b"})
  void anEquallyGoodMateIsAccepted(String move) throws Refusal {
    assertThat(right(at(THREE_MATES), play(move)).isSolved()).isTrue();
    assertThat(right(at("goal: helpmate; " + THREE_MATES), play(move)).isSolved()).isTrue();
  }

  @Test
  void aMateThatOnlyFutileInterpositionsDelayIsAccepted() throws Refusal {
    Attempt attempt = at("plies: 1; sfen: k8/2S6/1G7/9/9/9/9/9/9 b Lp 1");
    assertThat(right(attempt, play("L*9e")).isSolved()).isTrue();
  }

  @Test
  void aWrongMoveGetsADefenceThatReallyEscapes() throws Refusal {
    var wrong = (Ruling.Wrong) at(THREE_SILVERS).judge(play("S*5b"));
    Game escaped = wrong.after().play(wrong.refutation().orElseThrow());
    Game asked = escaped.asking(escaped.stipulation().withPlies(OptionalInt.of(1)));
    assertThat(Solver.solve(asked, Limits.standard(), Progress.NONE).plies()).isEmpty();
  }

  @Test
  void theDefenderRepliesAndThePupilFinishes() throws Refusal {
    Attempt attempt = right(at(THREE_SILVERS), play("1f5b"));
    assertThat(attempt.awaitsDefence()).isTrue();
    attempt = attempt.followed();
    assertThat(attempt.awaitsDefence()).isFalse();
    assertThat(attempt.followed().game().isMate()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "goal: helpmate; plies: 3; attacker-hand: G N2; defender: 1b:K",
        "goal: helpmate; plies: 2; attacker: 2c:P; attacker-hand: G; defender: 3a:K",
        "goal: helpmate; plies: 1; retract: 1; attacker: 2c:P 3b:G; defender: 2a:K; defender-hand: none"
      })
  void exactlyTheSolversLinesAreAccepted(String fields) throws Refusal {
    Attempt start = at(fields);
    Result result =
        Solver.solve(start.game(), Limits.standard().withMaxSolutions(10_000), Progress.NONE);
    var accepted = new ArrayList<Solution>();
    explore(start, accepted);
    assertThat(accepted).isNotEmpty().containsExactlyInAnyOrderElementsOf(result.solutions());
  }

  private static void explore(Attempt attempt, List<Solution> solved) throws Refusal {
    if (attempt.isSolved()) {
      solved.add(attempt.solution());
      return;
    }
    List<Act> acts =
        attempt.toTakeBack() > 0
            ? attempt.game().retractions().stream().<Act>map(Act.TakeBack::new).toList()
            : attempt.game().moves().stream().<Act>map(Act.Play::new).toList();
    for (Act act : acts) {
      if (attempt.judge(act) instanceof Ruling.Right(var next)) {
        explore(next, solved);
      }
    }
  }

  @Test
  void aProblemWithNoSolutionIsNotAsked() {
    assertThatThrownBy(() -> at("plies: 1; attacker-hand: G; defender: 5a:K"))
        .hasMessageContaining("cannot be asked");
  }
}
