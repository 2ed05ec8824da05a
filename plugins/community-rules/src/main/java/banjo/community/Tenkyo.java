package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Sides play no part: any two pieces that mirror each other through the centre exchange.
@Extension
public final class Tenkyo implements Lending {
  @Override
  public About about() {
    return new About(
        "tenkyo",
        Group.MOVES,
        Text.of("Tenkyo", "点鏡", "점경"),
        Text.of(
            "Two pieces on squares opposite through the centre exchange their moves.",
            "盤の中心について点対称の位置にある2枚の駒は、動きを交換します。",
            "판의 중심에 대해 점대칭인 두 말은 서로 움직임을 바꿉니다."),
        List.of("Point reflection"));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    int opposite =
        position.square(
            position.files() + 1 - position.file(square),
            position.ranks() + 1 - position.rank(square));
    if (opposite != square && position.hasPiece(opposite)) {
      lenders.add(opposite);
    }
  }

  @Override
  public int barredRanks(Kind kind, int usual) {
    return 0;
  }

  @Override
  public boolean allowsEndlessBoard() {
    return false;
  }
}
