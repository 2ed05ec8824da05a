package banjo.tsume.classroom.edit;

import static banjo.tsume.lessons.Samples.at;
import static banjo.tsume.lessons.Samples.slide;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.view.board.Spot;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SetupTest {
  private static final Piece DRAGON = new Piece("+R", Owner.ATTACKER);

  @Test
  void aRightClickGoesThroughAllFourFaces() {
    assertThat(Stream.iterate(DRAGON, Setup::cycled).limit(5))
        .containsExactly(
            DRAGON,
            new Piece("R", Owner.DEFENDER),
            new Piece("+R", Owner.DEFENDER),
            new Piece("R", Owner.ATTACKER),
            DRAGON);
  }

  @Test
  void aPieceGoesToHandUnpromotedAndAKingDoesNotGoAtAll() {
    Diagram empty = Diagram.empty(Board.STANDARD);
    var stand = new Spot.OnStand(Side.ATTACKER);
    assertThat(Setup.put(empty, new Thing.Man(DRAGON), stand).orElseThrow().attackerHand().counts())
        .isEqualTo(Map.of(new Held("R"), 1));
    assertThat(Setup.put(empty, new Thing.Man(new Piece("K", Owner.ATTACKER)), stand)).isEmpty();
  }

  @Test
  void aStoneReplacesAPieceButANoDropSquareLiesUnderIt() throws Refusal {
    Diagram diagram = slide("attacker: 5e:G").problem().diagram();
    var spot = new Spot.OnBoard(at("5e"));
    assertThat(Setup.put(diagram, new Thing.Stone(), spot).orElseThrow().pieces()).isEmpty();
    assertThat(
            Setup.without(Setup.put(diagram, new Thing.NoDrop(), spot).orElseThrow(), spot)
                .noDrop())
        .containsExactly(at("5e"));
  }
}
