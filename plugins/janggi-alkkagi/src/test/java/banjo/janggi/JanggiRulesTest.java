package banjo.janggi;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.alkkagi.Turn;
import banjo.api.scene.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class JanggiRulesTest {
  private final JanggiPieces pieces = new JanggiPieces();

  /// Cho's flick, in which one of a side's five pieces has fallen.
  private Turn fall(Side side, int piece) {
    var fallen = List.of(new Stone(side, pieces.kinds(side, 5).get(piece), Point.ORIGIN, true));
    return new Turn(Side.BLACK, 1, fallen, fallen);
  }

  @Test
  void everyNumberOfPiecesHasOneGeneralAndThreeSizesAndWeights() {
    for (int count = 3; count <= 13; count++) {
      List<Kind> kinds = pieces.kinds(Side.WHITE, count);
      assertThat(kinds).hasSize(count).extracting(Kind::id).containsOnlyOnce("general");
      assertThat(kinds.stream().map(Kind::radius).distinct()).hasSize(3);
      assertThat(kinds.stream().map(Kind::mass).distinct()).hasSize(3);
    }
  }

  @Test
  void onlyAnOpposingPieceEarnsAnotherFlick() {
    assertThat(new FlickAgain().flicksAgain(fall(Side.WHITE, 3))).isTrue();
    assertThat(new FlickAgain().flicksAgain(fall(Side.BLACK, 3))).isFalse();
  }

  @Test
  void onlyItsOwnGeneralsFallDefeatsASide() {
    var rule = new LoseTheGeneral();
    assertThat(rule.defeat(Side.WHITE, fall(Side.WHITE, 0))).isPresent();
    assertThat(rule.defeat(Side.BLACK, fall(Side.WHITE, 0))).isEmpty();
    assertThat(rule.defeat(Side.WHITE, fall(Side.WHITE, 1))).isEmpty();
  }
}
