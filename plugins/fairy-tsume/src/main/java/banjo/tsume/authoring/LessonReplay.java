package banjo.tsume.authoring;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Beat;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import banjo.tsume.solver.Verdict;
import java.util.ArrayList;
import java.util.List;

/// Plays every move of a lesson, and solves its problems.
final class LessonReplay {
  private static final Messages MESSAGES = new Messages(LessonReplay.class);
  private static final long MEMORY = 128L << 20;

  private final Rulebook rulebook;
  private final Watchdog watchdog;
  private final List<Text> report = new ArrayList<>();

  LessonReplay(Rulebook rulebook, Watchdog watchdog) {
    this.rulebook = rulebook;
    this.watchdog = watchdog;
  }

  /// What is wrong with a lesson: at most one fault a position.
  List<Text> faults(String lesson) {
    List<Slide> slides;
    try {
      slides = LessonFile.read(lesson, rulebook).slides();
    } catch (Refusal unreadable) {
      return List.of(MESSAGES.get("lesson.unreadable", unreadable.text()));
    }
    var faults = new ArrayList<Text>();
    report.add(MESSAGES.get("lesson.replayed", slides.size()));
    for (int i = 0; i < slides.size(); i++) {
      Slide slide = slides.get(i);
      Text name =
          MESSAGES.get(
              slide.title().isEmpty() ? "lesson.at" : "lesson.titled", i + 1, slide.title());
      try {
        replay(slide, name);
      } catch (Refusal fault) {
        faults.add(
            new Defect("", Text.of("%s %s").with(name, fault.text()), slide.problem()).text());
      }
    }
    return List.copyOf(faults);
  }

  /// What was replayed, and what an author should know although it is no fault.
  List<Text> report() {
    return report;
  }

  private void replay(Slide slide, Text name) throws Refusal {
    watchdog.at(slide.problem());
    Game start = slide.start(rulebook);
    // An example may show on purpose what is wrong with a diagram.
    if (slide.role() instanceof Role.Solve) {
      start = Game.of(slide.problem(), rulebook);
    }
    start.faults().stream().findFirst().ifPresent(fault -> note(name, fault.text()));
    Game end = play(slide, start, slide.line());
    if (slide.role() instanceof Role.Solve) {
      Limits limits =
          Limits.standard().withMemory(MEMORY).withTimeout(watchdog.patience().dividedBy(3));
      Result result = Solver.solve(start, limits, Progress.NONE);
      requireSolved(slide.mainLine(), end, result);
      if (result.verdict().status() != Verdict.Status.SOUND) {
        note(name, result.verdict().text());
      }
    }
  }

  private void note(Text name, Text remark) {
    report.add(Text.of("%n%s %s").with(name, remark));
  }

  /// The position at the end of a line, whose variations are played too.
  private static Game play(Slide slide, Game start, List<Beat> line) throws Refusal {
    Game game = start;
    for (Beat beat : line) {
      for (List<Beat> variation : beat.variations()) {
        play(slide, game, variation);
      }
      if (beat.act() instanceof Act.Try(Move move)
          && slide.readyFor(game, move).objection(move).isEmpty()) {
        throw new Refusal(MESSAGES.get("lesson.legalTry", move));
      }
      try {
        game = slide.after(game, beat.act());
      } catch (Illegal why) {
        Object move = Act.solution(List.of(beat.act())).toString().replace("|", "").strip();
        throw new Refusal(MESSAGES.get("lesson.illegal", move, why.text()), why);
      }
    }
    return game;
  }

  private static void requireSolved(Solution line, Game end, Result result) throws Refusal {
    if (result.verdict().status() == Verdict.Status.NO_SOLUTION) {
      throw new Refusal(result.verdict().text());
    }
    if (line.moves().isEmpty()) {
      return;
    }
    Stipulation asked = end.stipulation();
    // In ordinary tsume, a mate may leave futile interpositions.
    boolean futile = asked.goal() == Goal.MATE && !asked.countsFutile();
    boolean ends = end.turn() == asked.goal().mated() && (futile ? end.inCheck() : end.isMate());
    boolean best =
        !result.complete()
            || (result.plies().orElse(0) == line.moves().size()
                && (result.keys().isEmpty() || result.keys().contains(line.moves().getFirst())));
    if (!ends || !best) {
      Text found =
          result.solutions().isEmpty()
              ? Text.of("")
              : MESSAGES.get("lesson.found", result.solutions().getFirst());
      throw new Refusal(MESSAGES.get("lesson.notSolution", line, found));
    }
  }
}
