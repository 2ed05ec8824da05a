package banjo.community;

import static banjo.tsume.cases.Installed.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.Hiding;
import banjo.api.fairy.Rule;
import banjo.api.text.Refusal;
import banjo.tsume.engine.Audit;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.MoveList;
import banjo.tsume.game.Game;
import banjo.tsume.game.RandomDiagrams;
import banjo.tsume.game.Rulebook;
import banjo.tsume.game.Sides;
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
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;

/// Seeded properties of the engine, under every rule of both plugins and under every pair.
class ShortcutsTest {
  /// `-Dbanjo.effort=100` makes a long run.
  private static final int EFFORT = Integer.getInteger("banjo.effort", 1);

  private static final List<String> IDS =
      RULES.entries().stream()
          .map(Rulebook.Entry::topic)
          .filter(topic -> topic instanceof Rule && !(topic instanceof Hiding))
          .map(topic -> topic.about().id())
          .sorted()
          .toList();

  private final Random random = new Random(EFFORT);

  @Test
  void everyShortcutAgreesWithPlainMakeAndTestUnderEachRule() throws Refusal {
    for (Board board :
        List.of(Board.STANDARD, Board.of(3, 4), Board.of(12, 12), Board.endless(3))) {
      audit(games(List.of(), board, 400 * EFFORT));
      for (String id : IDS) {
        audit(games(List.of(id), board, (board.equals(Board.STANDARD) ? 40 : 5) * EFFORT));
      }
    }
  }

  @Test
  void andUnderEachPair() throws Refusal {
    int audited = 0;
    for (String one : IDS) {
      for (String other : IDS.subList(IDS.indexOf(one) + 1, IDS.size())) {
        List<Game> games = games(List.of(one, other), Board.STANDARD, 4 * EFFORT);
        audit(games);
        audited += games.size();
      }
    }
    assertThat(audited).isGreaterThan(1000);
  }

  @Test
  void theOrderOfRulesChangesNothing() throws Refusal {
    var rules = List.of("annan", "madrasi", "anti-circe", "kinyoku", "pao");
    for (Game game : games(rules, Board.STANDARD, 60)) {
      var reversed = new Problem(game.diagram(), game.stipulation().withRules(rules.reversed()));
      assertThat(Game.of(reversed, RULES).moves())
          .containsExactlyInAnyOrderElementsOf(game.moves());
    }
  }

  @Test
  void theSolverCountsTheLinesThatPlainSearchCounts() throws Refusal {
    int solved = 0;
    for (String id : IDS) {
      boolean homes = id.contains("circe");
      for (Game game : games(List.of(id), homes ? Board.STANDARD : Board.of(3, 3), 6 * EFFORT)) {
        int plies = (homes ? 3 : 5) + Sides.number(game.turn());
        Stipulation asked = game.stipulation().withPlies(OptionalInt.of(plies + (homes ? 0 : 2)));
        Result result = Solver.solve(game.asking(asked), Limits.standard(), Progress.NONE);
        long lines = 0;
        for (int length = plies % 2; length <= plies && lines == 0; length += 2) {
          lines = count(Cursor.plain(game.worlds(), true), length);
          assertThat(result.plies().equals(OptionalInt.of(length)))
              .as("%s", game.diagram())
              .isEqualTo(lines > 0);
        }
        if (lines > 0) {
          assertThat(result.count()).as("%s %s", id, game.diagram()).isEqualTo(lines);
          solved++;
        }
      }
    }
    assertThat(solved).isGreaterThan(20);
  }

  @Test
  void everyMovePlayedCanBeTakenBack() throws Refusal {
    for (String id : IDS) {
      for (Game game : games(List.of(id), Board.STANDARD, 4 * EFFORT)) {
        List<Move> moves = game.moves();
        if (!moves.isEmpty()) {
          Move move = moves.get(random.nextInt(moves.size()));
          Game after = game.play(move);
          var earlier = new ArrayList<Object>();
          for (var retraction : after.retractions()) {
            if (retraction.move().equals(move)) {
              earlier.add(after.retract(retraction).diagram());
            }
          }
          assertThat(earlier).as("%s %s", id, move).contains(game.diagram());
        }
      }
    }
  }

  @Test
  void everyIllegalTryHasAReasonInEachLanguage() throws Refusal {
    for (String id : IDS) {
      for (Game game : games(List.of(id), Board.STANDARD, 3 * EFFORT)) {
        var tries = new ArrayList<>(game.ordinary().asking(Stipulation.GAME).moves());
        tries.removeAll(game.moves());
        for (Move move : tries.subList(0, Math.min(tries.size(), 25))) {
          var reason = game.objection(move).orElseThrow().text();
          assertThat(reason.in(Locale.ENGLISH))
              .as("%s %s", id, move)
              .isNotEqualTo("This move may not be played.");
          assertThat(reason.in(Locale.JAPANESE)).contains("。");
          assertThat(reason.in(Locale.KOREAN)).contains("다.");
        }
      }
    }
  }

  private static long count(Cursor cursor, int plies) {
    if (plies == 0) {
      return cursor.isMated() ? 1 : 0;
    }
    var moves = new MoveList();
    cursor.moves(moves);
    long lines = 0;
    for (long move : moves.toArray()) {
      cursor.make(move);
      lines += count(cursor, plies - 1);
      cursor.unmake();
    }
    return lines;
  }

  /// Random positions, or none if the rules do not combine.
  private List<Game> games(List<String> rules, Board board, int count) {
    var stipulation = Stipulation.TSUME.withGoal(Goal.HELPMATE).withRules(rules);
    var diagrams = new RandomDiagrams(RULES, stipulation, board, random);
    var games = new ArrayList<Game>();
    try {
      while (games.size() < count) {
        games.add(diagrams.next(board.files() < 5 ? 4 : 12));
      }
    } catch (Refusal refusal) {
      assertThat(refusal).hasMessageContaining(rules.getFirst());
    }
    return games;
  }

  /// Audits each position, and the next two of a random line, so that checks are answered too.
  private void audit(List<Game> games) throws Refusal {
    for (Game game : games) {
      for (int ply = 0; ply < 3; ply++) {
        var codec = new Codec(game.worlds().rules());
        var found = Audit.of(game.worlds().visible(), true);
        assertThat(found.map(d -> d.subject() + " " + (d.move() == 0 ? "" : codec.move(d.move()))))
            .as("%s %s", game.stipulation().rules(), game.diagram())
            .isEmpty();
        List<Move> moves = game.moves();
        if (moves.isEmpty()) {
          break;
        }
        game = game.play(moves.get(random.nextInt(moves.size())));
      }
    }
  }
}
