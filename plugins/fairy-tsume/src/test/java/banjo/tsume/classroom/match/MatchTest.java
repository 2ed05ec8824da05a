package banjo.tsume.classroom.match;

import static banjo.tsume.lessons.Samples.ORDINARY;
import static banjo.tsume.lessons.Samples.slide;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Usi;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MatchTest {
  private static Match after(String position, String moves) throws Refusal {
    var match = new Match(slide(position).start(ORDINARY));
    for (Move move : Usi.solution(moves, Side.ATTACKER).moves()) {
      match.play(move);
    }
    return match;
  }

  @Test
  void mateEndsTheGameAndUndoReopensIt() throws Refusal {
    Match match = after("attacker: 5c:P; attacker-hand: G; defender: 5a:K", "G*5b");
    assertThat(match.status().in(Locale.ENGLISH)).isEqualTo("☗ Sente wins by mate");
    match.undo();
    assertThat(match.status().in(Locale.ENGLISH)).isEqualTo("☗ Sente to move");
  }

  @Test
  void theFourthRepetitionIsADraw() throws Refusal {
    Match match = after("attacker: 5i:K; defender: 5a:K", "5i4i 5a4a 4i5i 4a5a ".repeat(3));
    assertThat(match.ending()).contains(new Match.Ending(Match.Cause.REPETITION, Optional.empty()));
    match.undo();
    assertThat(match.ending()).isEmpty();
  }

  @Test
  void perpetualCheckLoses() throws Refusal {
    Match match = after("attacker: 4e:R; defender: 5a:K", "4e5e 5a4a 5e4e 4a5a ".repeat(3));
    assertThat(match.ending())
        .contains(new Match.Ending(Match.Cause.PERPETUAL_CHECK, Optional.of(Side.DEFENDER)));
  }

  @Test
  void theSideToMoveResigns() throws Refusal {
    var match = new Match(Game.of(new Problem(Match.opening(), Stipulation.GAME), ORDINARY));
    match.resign();
    assertThat(match.status().in(Locale.ENGLISH)).isEqualTo("☖ Gote wins by resignation");
  }
}
