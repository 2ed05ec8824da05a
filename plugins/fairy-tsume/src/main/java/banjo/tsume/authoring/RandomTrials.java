package banjo.tsume.authoring;

import banjo.api.fairy.Combination;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.RandomDiagrams;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/// Probes a rule in seeded random positions: alone on several boards, then beside each other rule.
final class RandomTrials {
  private static final int ON_ITS_OWN_BOARD = 150;
  private static final int ON_EACH_OTHER_BOARD = 20;
  private static final int WITH_EACH_RULE = 3;
  private static final int ATTEMPTS_A_POSITION = 50;

  /// Play goes on for so many plies, so that checks are answered too.
  private static final int PLIES = 2;

  /// A position with a piece of unknown place is hundreds of positions, so fewer are tried.
  private static final int HIDDEN_COST = 5;

  private static final List<Board> OTHER_BOARDS =
      List.of(Board.of(3, 4), Board.of(12, 12), Board.endless(3));

  private final Rule rule;
  private final Rulebook rulebook;
  private final Probe probe;
  private int positions;
  private Optional<Refusal> lastRefusal = Optional.empty();

  RandomTrials(Rule rule, Rulebook rulebook, Watchdog watchdog) {
    this.rule = rule;
    this.rulebook = rulebook;
    probe = new Probe(rule, rulebook, watchdog);
  }

  /// How many positions passed.
  ///
  /// @throws Refusal with the smallest position found for the first defect
  int run() throws Refusal {
    List<String> own = withPieces(rule, new ArrayList<>());
    Board home = ProblemFile.boardUnder(own, Board.STANDARD, rulebook);
    int cost = rule instanceof Hiding ? HIDDEN_COST : 1;
    series(own, home, ON_ITS_OWN_BOARD / cost);
    if (positions == 0) {
      throw lastRefusal.orElseThrow();
    }
    for (Board board : OTHER_BOARDS) {
      series(own, board, ON_EACH_OTHER_BOARD / cost);
    }
    for (Rulebook.Entry other : rulebook.entries()) {
      boolean changesPlay =
          other.topic() instanceof Rule
              && !(other.topic() instanceof Hiding || other.topic() instanceof Combination)
              && !(other.topic() instanceof FairyPiece && rule instanceof FairyPiece);
      if (changesPlay && !own.contains(other.about().id())) {
        var both = new ArrayList<>(own);
        both.add(other.about().id());
        series(both, home, Math.ceilDiv(WITH_EACH_RULE, cost));
      }
    }
    return positions;
  }

  /// The rule's id and those of its parts, since a piece occurs only if it is listed.
  private List<String> withPieces(Rule next, List<String> ids) {
    if (!ids.contains(next.about().id())) {
      ids.add(next.about().id());
      if (next instanceof Combination combination) {
        combination.parts().forEach(id -> rulebook.rule(id).ifPresent(p -> withPieces(p, ids)));
      }
    }
    return ids;
  }

  /// Each series has its own seed, so that installing a rule changes no other series.
  private void series(List<String> rules, Board board, int count) throws Refusal {
    var random = new Random((rules + board.size()).hashCode());
    Stipulation asked = Stipulation.TSUME.withGoal(Goal.HELPMATE).withRules(rules);
    var diagrams = new RandomDiagrams(rulebook, asked, board, random);
    int pieces = Math.clamp(board.files() * board.ranks() / 3, 1, 12);
    for (int valid = 0, tried = 0; valid < count && tried < count * ATTEMPTS_A_POSITION; tried++) {
      Problem problem = diagrams.draft(pieces).with(asked.withMustCheck(random.nextInt(4) > 0));
      switch (probe.of(problem.with(hidden(problem.diagram(), random)))) {
        case Probe.Sound(Game game) -> {
          valid++;
          positions++;
          playOn(game, random);
        }
        case Probe.Faulty(Defect defect) -> {
          report(defect);
          return;
        }
        case Probe.Invalid(Refusal why) -> {
          lastRefusal = Optional.of(why);
          if (!(why instanceof Illegal)) {
            return;
          }
        }
      }
    }
  }

  private void playOn(Game start, Random random) throws Refusal {
    Game game = start;
    for (int ply = 0; ply < PLIES && game.worlds().width() == 0; ply++) {
      List<Move> moves = game.moves();
      if (moves.isEmpty()) {
        return;
      }
      game = game.play(moves.get(random.nextInt(moves.size())));
      switch (probe.of(new Problem(game.diagram(), game.stipulation()))) {
        case Probe.Sound _ -> positions++;
        case Probe.Faulty(Defect defect) -> {
          report(defect);
          return;
        }
        case Probe.Invalid _ -> {
          return;
        }
      }
    }
  }

  /// A defect that stays when the rule is taken away is another plugin's.
  private void report(Defect defect) throws Refusal {
    if (!(probe.of(withoutRule(defect.problem())) instanceof Probe.Faulty)) {
      throw new Refusal(
          new Shrinker(probe, rule.about().id()).smallest(probe.atOnce(defect)).text());
    }
  }

  private Problem withoutRule(Problem problem) {
    String id = rule.about().id();
    List<String> own = withPieces(rule, new ArrayList<>());
    var rules = new ArrayList<>(problem.stipulation().rules());
    rules.removeAll(own);
    return new Problem(
        Shrinker.without(id, problem.diagram()), problem.stipulation().withRules(rules));
  }

  /// The diagram with one piece hidden, if the rule hides pieces.
  private Diagram hidden(Diagram diagram, Random random) {
    if (!(rule instanceof Hiding hiding)) {
      return diagram;
    }
    String id = rule.about().id();
    Side side = random.nextBoolean() ? Side.ATTACKER : Side.DEFENDER;
    return switch (hiding.hidden()) {
      case PLACE ->
          diagram.withUnseen(List.of(new Unseen(id, side, random.nextBoolean() ? "S" : "R")));
      case BOTH -> diagram.withUnseen(List.of(new Unseen(id, side, null)));
      case KIND ->
          new TreeMap<>(diagram.pieces())
              .entrySet().stream()
                  .filter(placed -> !placed.getValue().royal())
                  .findFirst()
                  .map(placed ->
                      diagram.with(placed.getKey(), new Piece(id, placed.getValue().owner())))
                  .orElse(diagram);
    };
  }
}
