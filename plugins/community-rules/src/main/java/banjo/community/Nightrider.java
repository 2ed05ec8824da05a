package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// The rider of the chess knight's leap.
@Extension
public final class Nightrider implements FairyPiece {
  private static final Kind KIND =
      new Kind(
          "nightrider", "夜", "Nr", Text.of("nightrider", "夜", "나이트라이더"), Way.all(1, 2, Way::ride));

  @Override
  public About about() {
    return new About(
        "nightrider",
        Group.PIECES,
        Text.of("Nightrider", "夜", "나이트라이더"),
        Text.of(
            "It repeats one chess knight’s leap in a straight line.",
            "ナイトの跳び方を、同じ方向に何回でも繰り返します。",
            "나이트의 도약을 같은 방향으로 몇 번이든 되풀이합니다."),
        List.of("ナイトライダー"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
