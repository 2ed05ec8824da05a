package banjo.tsume.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.authoring.Checker.Finding;
import banjo.api.fairy.About;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Paralysis;
import banjo.api.fairy.Position;
import banjo.api.fairy.Preference;
import banjo.api.fairy.Topic;
import banjo.api.fairy.Way;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.engine.RuleFault;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Faulty rules of each kind, and what their authors are told.
class RuleCheckerTest {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final String PROBLEM =
      "role: problem, goal: helpmate, plies: 1, attacker: '2c:S', attacker-hand: G, defender: '1a:K'";

  @Test
  void aSoundRulePassesInTheSamePositionsEachTime() {
    var rule = new Sample.Pushed("sample", "見本");

    assertThat(passed(rule))
        .matches("sample: Random positions passed: [3-9]\\d\\d. It has no lesson.")
        .isEqualTo(passed(rule));
  }

  @Test
  void aRuleThatThrowsIsShownInTheSmallestPositionWithItsLine() throws Refusal {
    class Throws extends Sample implements Paralysis {
      @Override
      public int paralyser(Position position, int square) {
        int ahead = position.ahead(square);
        if (position.kind(square) == Kind.GOLD && position.areEnemies(square, ahead)) {
          throw new IllegalStateException("a gold meets an enemy");
        }
        return Position.NONE;
      }
    }
    String report = failure(new Throws());
    Rulebook book = Sample.installed().with("", new Throws());
    Problem shown = shown(report, book);

    assertThat(report).contains("IllegalStateException: a gold meets", "(RuleCheckerTest.java:");
    assertThat(shown.diagram().pieces().values()).hasSize(3).map(Piece::kind).contains("G", "K");
    assertThat(shown.diagram().attackerHand().isEmpty()).isTrue();
    assertThatThrownBy(() -> Game.of(shown, book).moves()).isInstanceOf(RuleFault.class);
  }

  @Test
  void aRuleThatAsksAboutAnEmptySquareNeedsOnePieceToShowIt() throws Refusal {
    class Careless extends Sample implements Lending {
      @Override
      public void lend(Position position, int square, Lenders lenders) {
        if (position.side(position.behind(square)) == position.side(square)) {
          lenders.add(position.behind(square));
        }
      }
    }
    String report = failure(new Careless());

    assertThat(report).contains("a square that has none", "Careless.lend(RuleCheckerTest.java:");
    assertThat(shown(report, Sample.installed().with("", new Careless())).diagram().pieces())
        .hasSize(1);
  }

  @Test
  void aFieldThatChangesIsNamedAlthoughEveryAnswerIsRight() {
    class Remembers extends Sample implements Preference {
      private final Map<Integer, Integer> ranks = new HashMap<>();

      @Override
      public int liking(Position position, int from, int to, boolean captures) {
        ranks.put(to, position.rank(to));
        return 0;
      }
    }
    class Counts extends Sample implements Paralysis {
      private int calls;

      @Override
      public int paralyser(Position position, int square) {
        return calls++ < 0 ? square : Position.NONE;
      }
    }

    assertThat(failure(new Remembers())).contains("the field Remembers.ranks changes");
    assertThat(failure(new Counts())).contains("the field Counts.calls changes");
  }

  @Test
  void stateThatNoFieldShowsIsFoundByItsAnswers() {
    class Gambles extends Sample implements Preference {
      private final Random dice = new Random(1);

      @Override
      public int liking(Position position, int from, int to, boolean captures) {
        return dice.nextInt(2);
      }
    }

    assertThat(failure(new Gambles())).contains("A hook may depend only on the position");
  }

  @Test
  void aParalyserMustBeAPiece() {
    class Haunted extends Sample implements Paralysis {
      @Override
      public int paralyser(Position position, int square) {
        return position.isRoyal(square) ? Position.NONE : position.ahead(square);
      }
    }

    assertThat(failure(new Haunted())).contains("from a square that has no piece");
  }

  @Test
  void aHookThatNeverReturnsIsGivenUp() {
    class Hangs extends Sample implements Paralysis {
      @Override
      public int paralyser(Position position, int square) {
        while (!Thread.currentThread().isInterrupted()) {
          LockSupport.park();
        }
        return Position.NONE;
      }
    }

    assertThat(check(List.of(new Hangs()), Sample.installed(), Duration.ofSeconds(1)))
        .singleElement()
        .satisfies(finding -> assertThat(english(finding)).contains("no answer in 1 seconds"));
  }

  @Test
  void anotherPluginsFaultIsNotBlamedOnTheSubject() {
    class Broken extends Sample implements Paralysis {
      Broken() {
        super("broken", "故障");
      }

      @Override
      public int paralyser(Position position, int square) {
        throw new IllegalStateException();
      }
    }
    Rulebook others = Sample.installed().with("other", new Broken());

    assertThat(check(List.of(new Sample.Pushed("sample", "見本")), others, PATIENCE))
        .singleElement()
        .matches(Finding::passed);
  }

  @Test
  void aPieceKeepsItsKindAndItsLimit() {
    class Fresh extends Sample implements FairyPiece {
      @Override
      public Kind kind() {
        return new Kind("sample", "見", "Sa", Text.of("sample"), List.of(Way.leap(0, 13)));
      }
    }
    class Far extends Fresh {
      private final Kind kind = super.kind();

      @Override
      public Kind kind() {
        return kind;
      }
    }

    assertThat(failure(new Fresh())).contains("always give the same object");
    assertThat(failure(new Far())).contains("further than 12 squares");
  }

  @Test
  void theIdMustBeFree() {
    assertThat(failure(new Sample.Pushed("pushed", "見本"))).contains("already used in house");
  }

  @Test
  void theDescriptorListsTheRulesAndMayListAnotherGamesToo() {
    List<Topic> topics = List.of(new Sample.Pushed("sample", "見本"));

    assertThat(RuleChecker.descriptor(List.of("old-name"), topics, true))
        .noneMatch(Finding::passed)
        .map(RuleCheckerTest::english)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("Add “sample”"),
            second -> assertThat(second).contains("“old-name”", "@Extension"));
    assertThat(RuleChecker.descriptor(List.of("sample", "flick-twice"), topics, false)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          attacker: '5e:P', moves: 5e5c                                | 5e5c is illegal
          attacker: '5e:P', moves: [{move: 5e5d, instead: [5e4e]}]     | 5e4e is illegal
          attacker: '5e:P', moves: [{try: 5e5d}]                       | but it is legal
          atacker: '5e:P'                                              | The nearest is “attacker”
          PROBLEM, moves: G*2a                                         | The solver finds “G*
          role: problem, goal: helpmate, plies: 1, defender: '1a:K'    | o solution
          role: problem, attacker: '5e:P 5f:P', defender: '1a:K'       | pawn
          """)
  void aWrongLessonIsNamedWithItsCause(String position, String cause) {
    assertThat(failure(teaching(position.replace("PROBLEM", PROBLEM)))).contains(cause);
  }

  @Test
  void aProblemWithTwoSolutionsPassesWithANote() {
    assertThat(passed(teaching(PROBLEM + ", moves: G*2b")))
        .contains("Lesson positions replayed: 1.", "Position 1 of its lesson: ");
  }

  /// Whatever a pack can say, the engine must play right.
  @Test
  void packsOfRandomPiecesPass() throws Refusal {
    var random = new Random(5);
    for (int round = 0; round < Integer.getInteger("banjo.effort", 1) * 3; round++) {
      var moves = new ArrayList<String>();
      for (int left = 1 + random.nextInt(round % 10 == 9 ? 20 : 3); left > 0; left--) {
        String sort = pick(random, "leap", "leap", "ride", "ride", "hop");
        int longest = random.nextInt(8) == 0 ? Way.LIMIT : 2;
        moves.add(
            "{%s: %d %d, directions: %s, only: %s%s}"
                .formatted(
                    sort,
                    random.nextInt(longest + 1),
                    random.nextInt(1, longest + 1) * (random.nextBoolean() ? 1 : -1),
                    pick(random, "all", "mirrored", "one"),
                    pick(random, "both", "both", "both", "move", "capture"),
                    sort.equals("hop") ? ", lands: " + pick(random, "behind", "anywhere") : ""));
      }
      String pack = "id: p\npieces: {id: odd, symbol: 奇, moves: " + moves + "}";
      Finding finding = check(Sample.topics(pack), Sample.installed(), PATIENCE).getFirst();

      assertThat(finding.passed()).as("%s%n%s", pack, english(finding)).isTrue();
    }
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Topic teaching(String position) {
    return new Topic() {
      @Override
      public About about() {
        return new Sample.Pushed("sample", "見本").about();
      }

      @Override
      public Optional<String> lesson() {
        return Optional.of("positions: {" + position + "}");
      }
    };
  }

  private static Problem shown(String report, Rulebook book) throws Refusal {
    String file = report.substring(report.indexOf("  format: "));
    return ProblemFile.read(file, book).problem();
  }

  private static String passed(Topic topic) {
    return only(topic, true);
  }

  private static String failure(Topic topic) {
    return only(topic, false);
  }

  private static String only(Topic topic, boolean passed) {
    List<Finding> findings = check(List.of(topic), Sample.installed(), PATIENCE);
    assertThat(findings).hasSize(1);
    assertThat(findings.getFirst().passed()).as(english(findings.getFirst())).isEqualTo(passed);
    return english(findings.getFirst());
  }

  private static List<Finding> check(List<Topic> topics, Rulebook others, Duration patience) {
    return RuleChecker.check("mine", topics, others, patience);
  }

  private static String english(Finding finding) {
    return finding.text().in(Locale.ENGLISH);
  }
}
