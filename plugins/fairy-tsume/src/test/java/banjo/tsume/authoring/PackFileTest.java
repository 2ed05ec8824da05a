package banjo.tsume.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.authoring.PackLoader.Pack;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Topic;
import banjo.api.text.Refusal;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.notation.MoveReader;
import banjo.tsume.notation.StipulationReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PackFileTest {
  private static final String PACK =
      """
      format: 1
      id: desert
      version: 1.2.0
      pieces:
        - id: camel
          name: {en: Camel, ja: 駱駝}
          symbol: 駱
          letter: Cm
          moves:
            - leap: 1 3
            - ride: 0 -1
              directions: one
              only: move
      combinations:
        - id: small-push
          name: {en: Small push, ja: 五五後押し}
          rules: [pushed]
          board: 5x5
          lesson:
            positions:
              - attacker: 3e:camel
      lessons:
        - id: openings
          section: goals
          lesson:
            positions:
              - attacker: 5e:camel
      """;

  /// The piece is on 5e, with a friend on 5c and enemies on 5a, 5b, 3e and 1e.
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {leap: 1 2}                                | 3d 3f 4c 4g 6c 6g 7d 7f
          {leap: 1 2, directions: mirrored}          | 4c 6c
          {leap: 1 2, directions: one}               | 4c
          {leap: -1 -2, directions: one}             | 6g
          {leap: [2, 0], only: capture}              | 3e
          {leap: 0 0}                                | 5e
          {ride: 0 1}                                | 3e 4e 5d 5f 5g 5h 5i 6e 7e 8e 9e
          {ride: 1 0, directions: one, only: move}   | 4e
          {ride: 1 2, directions: one}               | 3a 4c
          {hop: 0 1}                                 | 2e 5b
          {hop: 0 1, lands: anywhere}                | 1e 2e 5b
          {hop: 0 1, lands: anywhere, only: capture} | 1e 5b
          {like: N P}                                | 4c 5d 6c
          {like: r, only: capture}                   | 3e
          [{like: 歩}, {ride: 0 1, directions: one}] | 5d
          """)
  void aPieceMovesAsItsPackSays(String moves, String squares) throws Refusal {
    Game game =
        game(
            "attacker: 5e:odd 5c:P\ndefender: 5a:G 5b:G 3e:P 1e:P\nchecks: optional",
            Sample.with("id: p\npieces:\n  - id: odd\n    symbol: 奇\n    moves: " + moves));

    assertThat(game.moves().stream().map(Move::toString).filter(move -> move.startsWith("5e")))
        .map(move -> move.substring(2))
        .containsExactlyInAnyOrder(squares.split(" "));
  }

  @Test
  void itSaysWhatItHolds() throws Refusal {
    Pack pack = PackFile.read(PACK, Sample.installed());

    assertThat(pack.version()).isEqualTo("1.2.0");
    assertThat(pack.summary().in(Locale.ENGLISH)).isEqualTo("Openings");
    assertThat(pack.rules()).containsOnlyKeys("camel", "small-push");
    assertThat(pack.rules().get("camel")).containsExactly("Camel", "駱駝", "駱");
  }

  @Test
  void itsPiecesAndCombinationsAreReadInEveryNotation() throws Refusal {
    Rulebook book = Sample.with(PACK);
    Game game = game("rules: small-push\nattacker: 3e:camel 3d:P\nchecks: optional", book);

    assertThat(game.diagram().board().size()).isEqualTo("5x5");
    assertThat(game.moves()).map(Move::toString).contains("3e2b", "3d2a+").doesNotContain("3d3c");
    assertThat(List.of("22駱", "２二駱駝", "Cm-22"))
        .map(typed -> MoveReader.move(game, typed, null).toString())
        .containsOnly("3e2b");
    assertThat(StipulationReader.read("五五後押し協力詰 3手", book).stipulation().rules())
        .containsExactly("small-push");
  }

  @Test
  void aCombinationIsRefusedOnAnotherBoard() {
    assertThatThrownBy(() -> game("rules: small-push\nboard: 9x9", Sample.with(PACK)))
        .hasMessage("Small push (small-push) is played on the 5x5 board, and this board is 9x9.");
  }

  @Test
  void aCombinationsLessonIsPlayedUnderItAndOnItsBoard() throws Refusal {
    Rulebook book = Sample.with(PACK);
    String lesson = book.entry("small-push").orElseThrow().topic().lesson().orElseThrow();
    Problem problem = LessonFile.read(lesson, book).slides().getFirst().problem();

    assertThat(problem.stipulation().rules()).containsExactly("small-push");
    assertThat(problem.diagram().board().size()).isEqualTo("5x5");
  }

  @Test
  void aNewVersionDoesNotClashWithTheOldOne() throws Refusal {
    Rulebook installed = Sample.installed().with("desert", Sample.topics(PACK).getFirst());

    assertThat(PackFile.read(PACK, installed).rules()).containsKey("camel");
    assertThatThrownBy(() -> PackFile.read(PACK.replace("desert", "dunes"), installed))
        .hasMessage("Line 5: The id “camel” is already used in desert. Choose another.");
  }

  static Stream<UnaryOperator<String>> habits() {
    return Stream.of(
        text -> "\uFEFF" + text.replace("\n", "\r\n"),
        text -> text.replace("\n", "  \n"),
        text -> text.replace("leap", "Leap").replace("one", "ONE").replace("Cm", "CM"),
        text -> text.replace("id: camel", "ID: Camel").replace("small-push", "Small Push"),
        text -> text.replace("1 3", "１　３").replace("0 -1", "０　－１").replace("5x5", "５×５"),
        text -> text.replace("1 3", "(1, 3)").replace("0 -1", "0,  −1").replace("1.2.0", "v1.2"),
        text -> text.replace("symbol: ", "symbol：").replace("leap: ", "leap:"),
        text -> text.replace("  ", "\t"),
        text -> text.replace("  ", "　"));
  }

  @ParameterizedTest
  @MethodSource("habits")
  void aPackAsPeopleTypeItIsTheSamePack(UnaryOperator<String> habit) throws Refusal {
    assertThat(contents(habit.apply(PACK))).isEqualTo(contents(PACK));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          format: 1        | format: 2              | 1  | Update Banjo
          id: desert       | id: a/b                | 2  | id of a pack
          1.2.0            | first                  | 3  | three numbers
          pieces:          | peices:                | 4  | The nearest is “pieces”
          id: camel        | id: camel2             | 5  | end in a digit
          id: camel        | id: pushed             | 5  | already used in house
          id: camel        | id: rest               | 5  | cannot be an id
          ja: 駱駝         | ja: 飛車               | 6  | already stands for the rook
          symbol: 駱       | symbol: 駱駝           | 7  | Use one kanji
          symbol: 駱       | symbol: 竜             | 7  | already stands for the dragon
          symbol: 駱       | symbol: 三             | 7  | meaning of its own
          letter: Cm       | letter: G              | 8  | already stands for the gold
          letter: Cm       | letter: Cx             | 8  | Western notation
          leap: 1 3        | laep: 1 3              | 10 | The nearest is “leap”
          leap: 1 3        | leap: 13               | 10 | two numbers
          leap: 1 3        | leap: 1 13             | 10 | from -12 to 12
          leap: 1 3        | leap: 0 -1             | 10 | minus sign
          leap: 1 3        | ride: 0 0              | 10 | For a pass
          leap: 1 3        | like: knight           | 10 | the knight is “N”
          leap: 1 3        | like: dragon-fly       | 10 | Unknown piece
          leap: 1 3        | leap 1 3               | 10 | as in “- leap: 1 2”
          directions: one  | directions: mirror     | 12 | The nearest is “mirrored”
          only: move       | hop: 1 1               | 11 | exactly one of
          only: move       | lands: anywhere        | 13 | does not go with “ride”
          ja: 五五後押し   | ja: 後押し             | 16 | already means something else
          ja: 五五後押し   | ja: 受先               | 16 | already means something else
          ja: 五五後押し   | ja: 後押し駱駝         | 16 | already means something else
          [pushed]         | [puhsed]               | 17 | The nearest is “pushed”
          [pushed]         | [small-push]           | 17 | Unknown rule
          [pushed]         | [pushed, shoved]       | 17 | both lend powers
          board: 5x5       | board: 5x50            | 18 | 1 to 26 ranks
          3e:camel         | 3e:camle               | 21 | The nearest is “camel”
          3e:camel         | 7e:camel               | 21 | 5x5
          section: goals   | section: gaols         | 24 | The nearest is “goals”
          """)
  void aSlipIsRefusedWithItsLineAndCause(String right, String wrong, int line, String cause) {
    assertThatThrownBy(() -> Sample.topics(PACK.replace(right, wrong)))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("Line " + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void theLimitsAreKept() throws Refusal {
    assertThat(Sample.topics(boards(PackEntries.MAX_ENTRIES))).hasSize(PackEntries.MAX_ENTRIES);
    assertThatThrownBy(() -> Sample.topics(boards(PackEntries.MAX_ENTRIES + 1)))
        .hasMessageContaining("at most 200 pieces");
    String leaps =
        IntStream.range(0, 49)
            .mapToObj(i -> "{leap: %d %d}".formatted(i / 7, i % 7 + 6))
            .collect(Collectors.joining(", ", "[", "]"));
    assertThatThrownBy(
            () -> Sample.topics("id: p\npieces: {id: odd, symbol: 奇, moves: " + leaps + "}"))
        .hasMessageContaining("at most 200 leaps");
    assertThatThrownBy(() -> Sample.topics("id: p")).hasMessageContaining("defines nothing");
  }

  private static String boards(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "  - {id: board-" + i + ", board: 3x3}\n")
        .collect(Collectors.joining("", "id: p\ncombinations:\n", ""));
  }

  private static Game game(String problem, Rulebook book) throws Refusal {
    return Game.of(ProblemFile.read(problem, book).problem(), book);
  }

  private static List<Object> contents(String text) throws Refusal {
    Pack pack = PackFile.read(text, Sample.installed());
    var contents = new ArrayList<Object>(List.of(pack.id(), pack.version(), pack.rules()));
    for (Topic topic : Sample.topics(text)) {
      contents.add(topic.lesson());
      if (topic instanceof FairyPiece piece) {
        contents.add(List.of(piece.kind().letter(), piece.kind().ways()));
      }
    }
    return contents;
  }
}
