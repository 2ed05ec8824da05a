package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Homes;
import banjo.api.fairy.Position;
import banjo.api.fairy.Rebirth;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// The captor goes home. If its nearest home is taken, or it would double pawns there, it stays.
@Extension(ordinal = 3)
public final class AntiCirce implements Rebirth {
  @Override
  public About about() {
    return new About(
        "anti-circe",
        Group.MOVES,
        Text.of("Anti-Circe", "アンチキルケ", "안티키르케"),
        Text.of(
            "A piece that captures goes back to its nearest home square.",
            "駒を取った駒は、いちばん近い初期位置に戻ります。",
            "말을 잡은 말은 가장 가까운 처음 자리로 돌아갑니다."),
        List.of("Anticirce"));
  }

  @Override
  public Reborn reborn() {
    return Reborn.CAPTOR;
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
