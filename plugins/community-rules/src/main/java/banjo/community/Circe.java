package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Homes;
import banjo.api.fairy.Position;
import banjo.api.fairy.Rebirth;
import banjo.api.text.Text;
import org.pf4j.Extension;

/// The victim goes home. If its nearest home is taken, or it would double pawns, it goes to hand.
@Extension
public final class Circe implements Rebirth {
  @Override
  public About about() {
    return new About(
        "circe",
        Group.MOVES,
        Text.of("Circe", "キルケ", "키르케"),
        Text.of(
            "A captured piece goes back, unpromoted, to its nearest home square.",
            "取られた駒は、成る前の姿でいちばん近い初期位置に戻ります。",
            "잡힌 말은 승격 전 모습으로 가장 가까운 처음 자리에 되살아납니다."));
  }

  @Override
  public Reborn reborn() {
    return Reborn.UNPROMOTED_VICTIM;
  }

  @Override
  public void rebirth(Position position, Capture capture) {
    Homes.offerNearest(position, capture);
  }

  @Override
  public boolean usesHomes() {
    return true;
  }
}
