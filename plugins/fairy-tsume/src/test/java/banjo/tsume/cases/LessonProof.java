package banjo.tsume.cases;

import static banjo.tsume.cases.Installed.RULES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.classroom.compose.Feature;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Frame;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Limits;
import banjo.tsume.solver.Progress;
import banjo.tsume.solver.Result;
import banjo.tsume.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/// The standard that every lesson shipped with Banjo meets.
public final class LessonProof {
  private static final Limits LIMITS = Limits.standard().withThreads(1).withMemory(64L << 20);

  private final Rulebook.Entry entry;

  private LessonProof(Rulebook.Entry entry) {
    this.entry = entry;
  }

  /// The tests of each entry that is defined in a package, which must have so many.
  public static Stream<DynamicNode> ofPackage(String name, int entries) {
    List<Rulebook.Entry> own =
        RULES.entries().stream()
            .filter(entry -> entry.topic().getClass().getPackageName().equals(name))
            .toList();
    assertThat(own).hasSize(entries);
    return own.stream().map(entry -> new LessonProof(entry).tests());
  }

  private DynamicNode tests() {
    return dynamicContainer(
        id(),
        Stream.of(
            dynamicTest("every step replays", this::everyStepReplays),
            dynamicTest("both languages are complete", this::bothLanguagesAreComplete),
            dynamicTest("has the four kinds of example", this::hasTheFourKindsOfExample),
            dynamicTest("every problem is sound", this::everyProblemIsSound),
            dynamicTest("every problem needs the rule", this::everyProblemNeedsTheRule)));
  }

  private void everyStepReplays() throws Refusal {
    for (Slide slide : lesson().slides()) {
      for (Frame frame : slide.frames()) {
        String step = name(slide) + " " + frame.address();
        assertThat(Frame.at(slide, frame.address())).isEqualTo(frame);
        Game game = slide.after(frame.acts(), RULES);
        assertThat(game.faults()).as(step).isEmpty();
        if (frame.act().orElse(Act.PAUSE) instanceof Act.Try(var move)) {
          assertThat(slide.readyFor(game, move).objection(move)).as(step).isPresent();
        }
        frame.remark().select().ifPresent(at -> assertThat(game.at(at)).as(step).isPresent());
      }
    }
  }

  private void bothLanguagesAreComplete() throws Refusal {
    Lesson lesson = lesson();
    assertThat(lesson.points()).as(id()).isNotEmpty();
    var texts = new ArrayList<>(List.of(lesson.title(), lesson.summary()));
    lesson.points().forEach(point -> texts.add(point.text()));
    for (Slide slide : lesson.slides()) {
      texts.add(slide.title());
      slide.frames().forEach(frame -> texts.add(frame.remark().caption()));
    }
    for (Words text : texts) {
      assertThat(text.byLanguage()).as(id()).containsKeys("en", "ja");
    }
    assertThat(lesson.summary().in(Locale.ENGLISH).split("\\. ", -1)).as(id()).hasSize(2);
    assertThat(lesson.summary().in(Locale.JAPANESE).split("。(?=.)", -1)).as(id()).hasSize(2);
  }

  /// The idea and an edge case come first, and the shortest problem before a longer one.
  private void hasTheFourKindsOfExample() throws Refusal {
    assertThat(lesson().slides().subList(0, 2))
        .as(id())
        .allMatch(slide -> slide.role() instanceof Role.Example && !slide.line().isEmpty());
    List<Slide> problems = problems();
    assertThat(problems).as(id()).allMatch(slide -> slide.credit().machineMade());
    Problem first = problems.getFirst().problem();
    assertThat(length(first)).as(id()).isEqualTo(leastLength(first.stipulation()));
    assertThat(length(problems.getLast().problem())).as(id()).isGreaterThan(length(first));
  }

  private static int length(Problem problem) {
    return problem.stipulation().retract() + problem.stipulation().plies().orElseThrow();
  }

  /// One ply, unless the goal or the turn order itself takes two.
  private int leastLength(Stipulation asked) {
    boolean two =
        asked.goal().mated() == Side.ATTACKER || List.of("defender-first", "retro").contains(id());
    return two ? 2 : 1;
  }

  private void everyProblemIsSound() throws Refusal {
    for (Slide slide : problems()) {
      Result result = solved(slide.problem());
      assertThat(result.verdict().id()).as(name(slide)).isEqualTo("sound");
      Solution line = slide.mainLine();
      if (slide.problem().stipulation().goal().isHelp()) {
        assertThat(result.solutions()).as(name(slide)).containsExactly(line);
      } else {
        assertThat(result.keys()).as(name(slide)).containsExactly(line.moves().getFirst());
        assertThat(result.plies()).as(name(slide)).hasValue(line.moves().size());
      }
      assertThat(slide.after(Act.of(line), RULES).isMate()).as(name(slide)).isTrue();
    }
  }

  private void everyProblemNeedsTheRule() throws Refusal {
    Feature feature = feature().orElse(null);
    if (feature == null) {
      return;
    }
    for (Slide slide : problems()) {
      assertThat(feature.in(slide.problem())).as(name(slide)).isTrue();
      List<Problem> without = feature.without(slide.problem());
      assertThat(without).as(name(slide)).isNotEmpty();
      for (Problem plain : without) {
        assertThat(solved(plain).solutions())
            .as(name(slide))
            .isNotEqualTo(List.of(slide.mainLine()));
      }
    }
  }

  /// What can be taken out of the entry's problems. A goal cannot.
  private Optional<Feature> feature() {
    if (entry.topic() instanceof Rule) {
      return Optional.of(Theme.feature(id(), RULES));
    }
    return Optional.ofNullable(
        switch (id()) {
          case "helpmate", "mate", "helpselfmate", "selfmate", "defender-first", "retro" -> null;
          case "royal" -> new Feature.Royal();
          case "several-kings" -> new Feature.SecondKing();
          case "stones" -> new Feature.Stone();
          case "neutral" -> new Feature.Neutral();
          case "board-size", "endless" -> new Feature.Shape();
          case "no-drop" -> new Feature.NoDrop();
          default -> throw new AssertionError("How is a problem set without " + id() + "?");
        });
  }

  private static Result solved(Problem problem) throws Refusal {
    Result result = Solver.solve(Game.of(problem, RULES), LIMITS, Progress.NONE);
    assertThat(result.complete()).isTrue();
    return result;
  }

  private Lesson lesson() throws Refusal {
    return LessonFile.read(
        entry.topic().lesson().orElseThrow(() -> new AssertionError(id() + " has no lesson")),
        RULES);
  }

  private List<Slide> problems() throws Refusal {
    return lesson().slides().stream().filter(slide -> slide.role() instanceof Role.Solve).toList();
  }

  private String id() {
    return entry.about().id();
  }

  private String name(Slide slide) {
    return id() + ": " + slide.title().in(Locale.ENGLISH);
  }
}
