package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Beat;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.notation.Notation;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import banjo.tsume.solver.Verdict;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Follows each edit in the background: first with the faults, then with the solver's verdict.
final class Inspector {
  private static final Messages MESSAGES = new Messages(Inspector.class);
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Desk desk;
  private final Runnable changed;
  private final Errand reading;
  private final Errand solving;
  private List<?> subject = List.of();
  private @Nullable Problem problem;
  private @Nullable Script script;
  private @Nullable Text refusal;
  private @Nullable Judgement judgement;
  private boolean searching;

  /// The solver's verdict.
  ///
  /// @param lines the verdict in words, then the solution and each flaw with its line
  record Judgement(Verdict.Status status, List<Text> lines, Optional<Solution> solution) {}

  Inspector(Desk desk, Runnable changed) {
    this.desk = desk;
    this.changed = changed;
    reading = new Errand(desk.stage());
    solving = new Errand(desk.stage());
  }

  /// The script of the slide in view. Just after a move it may still lack that move.
  Optional<Script> script() {
    return Optional.ofNullable(script);
  }

  /// Why the engine cannot take the position at all.
  Optional<Text> refusal() {
    return Optional.ofNullable(refusal);
  }

  Optional<Judgement> judgement() {
    return Optional.ofNullable(judgement);
  }

  Notation notation() {
    return desk.switches().notation();
  }

  boolean isSearching() {
    return searching;
  }

  /// Starts on a slide, unless nothing but its words and drawings has changed.
  void inspect(Slide slide) {
    Notation notation = notation();
    List<?> next = List.of(List.of(slide.problem(), slide.role(), notation), play(slide.line()));
    if (next.equals(subject)) {
      return;
    }
    if (subject.isEmpty() || !next.getFirst().equals(subject.getFirst())) {
      stop();
    }
    subject = next;
    Rulebook rulebook = desk.rulebook();
    reading.start(
        () -> Script.of(slide, rulebook, notation),
        read -> {
          script = read;
          if (slide.role() instanceof Role.Solve && read.faults().isEmpty() && problem == null) {
            problem = slide.problem();
            solve(read.start(), notation);
          }
          changed.run();
        },
        this::refuse);
  }

  /// The acts of a line and of its variations, without their words.
  private static List<Object> play(List<Beat> line) {
    var acts = new ArrayList<Object>(line.size());
    for (Beat beat : line) {
      acts.add(beat.act());
      for (List<Beat> variation : beat.variations()) {
        acts.add(play(variation));
      }
    }
    return acts;
  }

  private void solve(Game game, Notation notation) {
    searching = true;
    solving.start(
        () -> judge(game, notation),
        found -> {
          judgement = found;
          searching = false;
          changed.run();
        },
        this::refuse);
  }

  private void refuse(Text reason) {
    refusal = reason;
    searching = false;
    changed.run();
  }

  private static Judgement judge(Game game, Notation notation) throws Refusal {
    Owner mated = Owner.of(game.stipulation().goal().mated());
    boolean target =
        game.diagram().pieces().values().stream()
            .anyMatch(piece ->
                piece.royal() && (piece.owner() == mated || piece.owner() == Owner.NEUTRAL));
    if (!target && game.mysteries().isEmpty()) {
      return new Judgement(
          Verdict.Status.NO_SOLUTION,
          List.of(MESSAGES.get("verdict.noKing." + mated)),
          Optional.empty());
    }
    Result result = Solver.solve(game, Limits.standard().withTimeout(PATIENCE), Progress.NONE);
    Verdict verdict = result.verdict();
    Optional<Solution> solution = result.solutions().stream().findFirst();
    var lines = new ArrayList<>(List.of(verdict.text()));
    if (solution.isPresent()) {
      lines.add(MESSAGES.get("verdict.solution", notation.solution(game, solution.get())));
    }
    for (Verdict.Flaw flaw : verdict.flaws()) {
      lines.add(Text.of("%s  %s").with(flaw.text(), notation.line(game, flaw.line())));
    }
    return new Judgement(verdict.status(), lines, solution);
  }

  /// Stops all work, and forgets what was found.
  void stop() {
    reading.cancel();
    solving.cancel();
    subject = List.of();
    problem = null;
    script = null;
    refusal = null;
    judgement = null;
    searching = false;
  }
}
