package banjo.tsume.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  private static final Rulebook RULEBOOK = Rulebook.of(List.of());

  private static Game game(String fields) throws Refusal {
    return Game.of(ProblemFile.read(fields.replace("; ", "\n"), RULEBOOK).problem(), RULEBOOK);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          attacker: 8h:B; defender: 2b:B          | 8h2b+    | 22角成     | Bx22+
          attacker: 8h:B                          | 8h2b     | 22角生     | B-22=
          attacker: 5i:K                          | 5i5h     | 58王       | K-58
          defender: 5a:K; first: defender         | 5a5b     | 52玉       | K-52
          attacker: 5e:+S                         | 5e5d     | 54成銀     | +S-54
          attacker-hand: G                        | G*2c     | 23金       | G*23
          attacker: 2d:G; attacker-hand: G        | G*2c     | 23金打     | G*23
          attacker: 9c:G 7b:G                     | 9c8b     | 82金上     | G(93)-82
          attacker: 9c:G 7b:G                     | 7b8b     | 82金寄     | G(72)-82
          attacker: 8i:S 7g:S                     | 7g8h     | 88銀引     | S(77)-88
          attacker: 6i:G 5i:G 4i:G                | 5i5h     | 58金直     | G(59)-58
          attacker: 6i:G 5i:G 4i:G                | 6i5h     | 58金左     | G(69)-58
          defender: 6a:G 4a:G; first: defender    | 6a5b     | 52金右     | G(61)-52
          attacker: 3i:S 1i:S 3g:S 1g:S           | 1g2h     | 28銀右引   | S(17)-28
          attacker: 9i:+R 8i:+R                   | 8i8h     | 88龍右     | +R(89)-88
          attacker: 9a:+B 8a:+B                   | 9a8b     | 82馬左     | +B(91)-82
          neutral: 1e:R                           | 1e1d     | 14n飛      | nR-14
          attacker-hand: ~P                       | ~P*5e    | 55n歩      | nP*55
          attacker: 5e:G!                         | 5e5d     | 54金+      | G+-54
          board: 12x12; attacker: 12e:G           | 12e12d   | 12-4金     | G-12-4
          board: 12x12; attacker: 1l:G            | 1l1k     | 1-11金     | G-1-11
          """)
  void writesAndReadsAMove(String fields, String usi, String japanese, String western)
      throws Refusal {
    Game game = game("checks: optional; " + fields);
    Move move = Usi.move(usi);

    assertThat(Notation.JAPANESE.move(game, move, null)).isEqualTo(japanese);
    assertThat(Notation.WESTERN.move(game, move, null)).isEqualTo(western);
    for (String text : List.of(usi, japanese, western)) {
      assertThat(MoveReader.move(game, text, null)).as(text).isEqualTo(move);
    }
  }

  @Test
  void closesASolutionWithItsLength() throws Refusal {
    Game game = game("attacker: 5c:P; defender: 5a:K; attacker-hand: G");
    Solution line = MoveReader.line(game, "５二歩成、同　玉、５三金打まで３手詰");

    assertThat(line).hasToString("5c5b+ 5a5b G*5c");
    assertThat(Notation.JAPANESE.solution(game, line)).isEqualTo("52歩成 同玉 53金 まで 3手");
    assertThatThrownBy(() -> MoveReader.line(game, "52歩成 41玉"))
        .hasMessageStartingWith("Move 2, 41玉: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ばか詰５手（２解）          | 協力詰 5手（2解）          | Helpmate in 5 (2 solutions)
          協力詰 4手                  | 協力詰 4手（受先）         | Helpmate in 4 (defender first)
          ばか自殺詰 3手              | 協力自玉詰 3手（受先）     | Helpselfmate in 3 (defender first)
          自殺詰 4手                  | 自玉詰 4手                 | Selfmate in 4
          レトロ協力詰 -2/3手         | レトロ協力詰 -2+3手        | Retro helpmate in -2+3
          最善詰 七手                 | 最善詰 7手                 | Strict mate in 7
          かしこ詰 3手                | 詰将棋 3手                 | Mate in 3
          5手詰                       | 詰将棋 5手                 | Mate in 5
          非王手可協力詰 3手          | 協力詰 3手（非王手可）     | Helpmate in 3 (checks optional)
          """)
  void readsAndWritesAStipulation(String typed, String japanese, String english) throws Refusal {
    var stated = StipulationReader.read(typed, RULEBOOK);
    var problem =
        new Problem(game("defender: 1a:K").diagram().withTurn(stated.turn()), stated.stipulation());

    assertThat(Stipulations.text(problem, RULEBOOK).in(Locale.JAPANESE)).isEqualTo(japanese);
    assertThat(Stipulations.text(problem, RULEBOOK).in(Locale.ENGLISH)).isEqualTo(english);
  }
}
