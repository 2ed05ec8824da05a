package banjo.tsume.classroom.pose;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Reason;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Notation;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import banjo.tsume.solver.Verdict;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Works out the answers to the questions on the rule itself, and the key for a teacher.
public final class Answers {
  private static final Messages MESSAGES = new Messages(Answers.class);
  private static final int LISTED = 4;
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private Answers() {}

  /// The whole answer to a position's question, or why it has none. This may search.
  public static Text key(Slide slide, Rulebook rulebook, Notation notation) {
    try {
      return switch (slide.role()) {
        case Role.Example _ -> slide.remark().caption();
        case Role.Reach(var piece) -> reach(targets(slide.start(rulebook), piece));
        case Role.IsMate _ -> mate(slide.start(rulebook), notation);
        case Role.Solve _ -> solutions(slide, Game.of(slide.problem(), rulebook), notation);
      };
    } catch (Refusal refusal) {
      return refusal.text();
    }
  }

  /// Where the piece on a square may legally go.
  public static Set<Square> targets(Game game, Square piece) {
    var targets = new TreeSet<Square>();
    for (Move move : game.moves()) {
      if (move instanceof Move.Step step && step.from().equals(piece)) {
        targets.add(step.to());
      }
    }
    return targets;
  }

  public static Text reach(Set<Square> targets) {
    return targets.isEmpty()
        ? MESSAGES.get("answer.nowhere")
        : MESSAGES.get(
            "answer.squares",
            targets.stream().map(Square::digits).collect(Collectors.joining(", ")));
  }

  /// Whether it is mate, and why.
  public static Text mate(Game game, Notation notation) {
    return switch (game.mateReport()) {
      case MateReport.NoCheck(var reasons) ->
          followed(MESSAGES.get("answer.noCheck"), reasons.stream());
      case MateReport.Defended(var defences) ->
          MESSAGES.get(
              "answer.defended",
              defences.stream()
                      .limit(LISTED)
                      .map(move -> notation.move(game, move, null))
                      .collect(Collectors.joining(", "))
                  + (defences.size() > LISTED ? ", …" : ""));
      case MateReport.Mate(var tries) ->
          followed(
              MESSAGES.get("answer.mate"),
              tries.stream().map(MateReport.Stopped::reason).filter(r -> r.rule() != null));
    };
  }

  private static Text followed(Text first, Stream<Reason> reasons) {
    List<Text> all = Stream.concat(Stream.of(first), reasons.map(Reason::text)).toList();
    return locale ->
        all.stream()
            .map(text -> text.in(locale))
            .distinct()
            .limit(3)
            .collect(Collectors.joining(" "));
  }

  private static Text solutions(Slide slide, Game game, Notation notation) throws Refusal {
    Result result =
        Solver.solve(
            game, Limits.standard().withMaxSolutions(LISTED).withTimeout(PATIENCE), Progress.NONE);
    boolean stored = !result.complete() && !slide.line().isEmpty();
    var lines = new ArrayList<Text>();
    for (Solution solution : stored ? List.of(slide.mainLine()) : result.solutions()) {
      lines.add(Text.of(notation.solution(game, solution)));
    }
    if (result.keys().size() > 1
        && game.stipulation().retract() == 0
        && game.turn() == Side.ATTACKER) {
      lines.add(
          MESSAGES.get(
              "answer.keys",
              result.keys().stream()
                  .map(key -> notation.move(game, key, null))
                  .collect(Collectors.joining(", "))));
    }
    if (result.complete() && result.count().compareTo(BigInteger.valueOf(LISTED)) > 0) {
      lines.add(MESSAGES.get("answer.count", result.count()));
    }
    if (result.verdict().status() != Verdict.Status.SOUND) {
      lines.add(result.verdict().text());
    }
    return locale -> lines.stream().map(line -> line.in(locale)).collect(Collectors.joining("\n"));
  }
}
