package banjo.community;

import static banjo.tsume.cases.Installed.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.Hiding;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.cases.Installed;
import banjo.tsume.engine.Codec;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.game.RandomDiagrams;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Compares the search for mates and selfmates with plain minimax, on seeded positions.
class ResistedGoalsTest {
  /// `-Dbanjo.effort=100` makes a long run.
  private static final int EFFORT = Integer.getInteger("banjo.effort", 1);

  private static final Stipulation MATE = Stipulation.TSUME;

  private final Random random = new Random(EFFORT);

  @Test
  void ordinaryMatesAgreeWithAndWithoutFutileInterpositions() throws Refusal {
    assertThat(compare(MATE, Board.of(3, 6), 7, 200)).isGreaterThan(15);
    assertThat(compare(MATE, Board.STANDARD, 5, 100)).isGreaterThan(4);
    assertThat(compare(MATE.withCountsFutile(true), Board.of(4, 4), 7, 100)).isGreaterThan(5);
  }

  @Test
  void matesAgreeOnTheEndlessBoard() throws Refusal {
    assertThat(compare(MATE, Board.endless(3).withMargin(2), 3, 100)).isPositive();
  }

  @Test
  void aSeenPieceIsAFutileInterpositionAgainstAHiddenOne() throws Refusal {
    String fields = "attacker: 7b:S 8c:G 5f:masked; defender: 9a:K; defender-hand: P; plies: 1";
    Result ignored = Solver.solve(Installed.game(fields), Limits.standard(), Progress.NONE);
    Game counting = Installed.game(fields + "; interpositions: count");
    Result counted = Solver.solve(counting, Limits.standard(), Progress.NONE);
    assertThat(ignored.keys()).map(Move::toString).contains("5f9f");
    assertThat(counted.keys()).map(Move::toString).doesNotContain("5f9f");
  }

  @Test
  void matesAgreeUnderEachRuleAndUnderPairs() throws Refusal {
    List<String> ids =
        RULES.entries().stream()
            .map(Rulebook.Entry::topic)
            .filter(topic -> topic instanceof Rule && !(topic instanceof Hiding))
            .map(topic -> topic.about().id())
            .sorted()
            .toList();
    int solved = 0;
    for (String id : ids) {
      Board board = id.contains("circe") ? Board.STANDARD : Board.of(3, 5);
      solved += compare(MATE.withRules(List.of(id)), board, 5, 25);
      String partner = id.contains("madrasi") ? "annan" : "madrasi";
      solved += compare(MATE.withRules(List.of(id, partner)), board, 3, 10);
    }
    assertThat(solved).isGreaterThan(60);
  }

  @Test
  void matesAgreeWhereChecksAreOptional() throws Refusal {
    assertThat(compare(MATE.withMustCheck(false), Board.of(3, 4), 3, 150)).isGreaterThan(10);
  }

  @Test
  void selfmatesAgree() throws Refusal {
    Stipulation selfmate = MATE.withGoal(Goal.SELFMATE);
    int solved = compare(selfmate, Board.of(2, 4), 6, 1200);
    for (String id : List.of("annan", "taimen", "goyoku", "madrasi")) {
      solved += compare(selfmate.withRules(List.of(id)), Board.of(2, 4), 4, 300);
    }
    assertThat(solved).isGreaterThan(5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "attacker: 2c:masked; attacker-hand: G",
        "attacker: 2c:S 3c:masked; attacker-hand: P",
        "attacker: 3c:+R; attacker-hand: masked",
        "attacker: 3b:S; attacker-hand: G; attacker-camouflaged: R",
        "attacker: 2c:+R; attacker-hand: S; defender-invisible: 1",
        "attacker: 3c:G; attacker-hand: L; attacker-invisible: 1"
      })
  void matesWithHiddenPiecesAgree(String pieces) throws Refusal {
    Game game =
        Installed.game(
            "board: 4x4; plies: 3; interpositions: count; defender: 1a:K; defender-hand: P; "
                + pieces);
    int plies = forces(game, 1) ? 1 : 3;
    var keys = new ArrayList<Move>();
    for (Move move : game.moves()) {
      if (forces(game.play(move), plies - 1)) {
        keys.add(move);
      }
    }
    Result result = Solver.solve(game, Limits.standard(), Progress.NONE);
    assertThat(result.plies().orElse(0)).isEqualTo(keys.isEmpty() ? 0 : plies);
    assertThat(result.keys()).containsExactlyInAnyOrderElementsOf(keys);
  }

  private static boolean forces(Game game, int plies) throws Refusal {
    boolean attacks = game.turn() == Side.ATTACKER;
    if (plies == 0 || game.moves().isEmpty()) {
      return !attacks && game.isMate();
    }
    for (Move move : game.moves()) {
      if (forces(game.play(move), plies - 1) == attacks) {
        return attacks;
      }
    }
    return !attacks;
  }

  /// @return how many of the positions have a solution
  private int compare(Stipulation asked, Board board, int plies, int count) throws Refusal {
    var diagrams = new RandomDiagrams(RULES, asked.withPlies(OptionalInt.of(plies)), board, random);
    int solved = 0;
    for (int i = 0; i < count * EFFORT; i++) {
      solved += compare(diagrams.next(board.files() < 5 ? 5 : 10), plies) ? 1 : 0;
    }
    return solved / EFFORT;
  }

  private boolean compare(Game game, int limit) throws Refusal {
    var minimax = new Minimax(game);
    int length = minimax.length(limit);
    // The smallest table forgets all the time.
    Limits limits = random.nextInt(4) == 0 ? Limits.standard().withMemory(0) : Limits.standard();
    Result result = Solver.solve(game, limits, Progress.NONE);
    var problem = ProblemFile.fields(new Problem(game.diagram(), game.stipulation())).toString();
    assertThat(result.complete()).as(problem).isTrue();
    assertThat(result.plies().orElse(Minimax.NONE)).as(problem).isEqualTo(length);
    var codec = new Codec(game.worlds().rules());
    if (length == Minimax.NONE) {
      if (game.turn() == Side.DEFENDER && !game.moves().isEmpty()) {
        long escape = codec.ply(result.refutation().orElseThrow()).orElseThrow();
        assertThat(minimax.lengthWith(escape, limit)).as(problem).isEqualTo(Minimax.NONE);
      }
      return false;
    }
    List<Move> keys =
        Arrays.stream(minimax.moves())
            .filter(move -> minimax.lengthWith(move, limit) == length)
            .mapToObj(codec::move)
            .toList();
    assertThat(keys).as(problem).containsAll(result.keys());
    if (game.turn() == Side.ATTACKER) {
      assertThat(result.keys()).as(problem).containsExactlyInAnyOrderElementsOf(keys);
    }
    List<Move> line = result.solutions().getFirst().moves();
    assertThat(line).as(problem).hasSize(length);
    Game now = game;
    for (int ply = 0; ply < length; ply++) {
      now = now.play(line.get(ply));
      int left = length - ply - 1;
      assertThat(new Minimax(now).length(left)).as(problem).isEqualTo(left);
    }
    Game open = game.asking(game.stipulation().withPlies(OptionalInt.empty()));
    assertThat(Solver.solve(open, limits, Progress.NONE).solutions())
        .as(problem)
        .isEqualTo(result.solutions());
    return true;
  }
}
