package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.notation.MoveReader;
import banjo.tsume.notation.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/// Random records go through each writer and reader. `-Dseeds=N` tries more of them.
class RoundTripTest {
  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 25));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyFormatHoldsAGame(long seed) throws Refusal {
    Kifu game = new Chance(seed, PLAIN.rulebook()).game(150);
    for (Format format : Format.values()) {
      assertThat(RoundTrip.check(PLAIN, format, game)).as(format.id()).isTrue();
    }
    for (Format format : List.of(Format.KIF, Format.KIFU, Format.JKF)) {
      Kifu back = PLAIN.through(format, game);
      assertThat(ProblemFile.write(back)).isEqualTo(ProblemFile.write(game));
      assertThat(back.root().mainLine().stream().map(Ply::time).toList())
          .isEqualTo(game.root().mainLine().stream().map(Ply::time).toList());
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyFormatHoldsAnOrdinaryProblem(long seed) throws Refusal {
    Kifu problem = new Chance(seed, PLAIN.rulebook()).problem(ordinary -> ordinary);
    for (Format format : Format.values()) {
      assertThat(RoundTrip.check(PLAIN, format, problem)).as(format.id()).isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aFormatHoldsAnUnusualProblemOrRefusesIt(long seed) throws Refusal {
    var chance = new Chance(seed, PLAIN.rulebook());
    Kifu problem = chance.problem(chance::unusual);
    for (Format format : Format.values()) {
      boolean held = RoundTrip.check(PLAIN, format, problem);
      assertThat(held || (format != Format.TSUME && format != Format.TEXT)).isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eitherNotationIsReadBack(long seed) throws Refusal {
    var chance = new Chance(seed, PLAIN.rulebook());
    for (Kifu kifu : List.of(chance.game(200), chance.problem(chance::unusual))) {
      Game start = Game.of(kifu.problem(), PLAIN.rulebook());
      for (Notation notation : Notation.values()) {
        String text = notation.solution(start, kifu.mainLine());
        assertThat(MoveReader.line(start, text)).as(text).isEqualTo(kifu.mainLine());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFileOfManyRecordsKeepsThemApart(Format format) throws Refusal {
    var records = new ArrayList<Kifu>();
    var singly = new ArrayList<String>();
    for (long seed : seeds().toArray()) {
      var chance = new Chance(seed, PLAIN.rulebook());
      records.add(chance.oneIn(3) ? chance.game(8) : chance.problem(ordinary -> ordinary));
      singly.add(ProblemFile.write(PLAIN.through(format, records.getLast())));
    }

    List<Kifu> back = Records.read(format.bytes(records, PLAIN.rulebook()), PLAIN.rulebook());

    assertThat(String.join("\n", back.stream().map(ProblemFile::write).toList()))
        .isEqualTo(String.join("\n", singly));
  }
}
