package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// A run of one side's pieces on a file is turned end for end.
@Extension
public final class Neko implements Lending {
  @Override
  public About about() {
    return new About(
        "neko",
        Group.MOVES,
        Text.of("Neko", "ネコ鮮", "네코"),
        Text.of(
            "In a run of friends on a file, the k-th from the top moves as the k-th from the bottom.",
            "縦に連なる味方の駒は、上から数えた順番と下から数えた順番で動きを交換します。",
            "세로로 이어진 아군 말은 위에서 k번째가 아래에서 k번째처럼 움직입니다."),
        List.of("ネコ"));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    Runs.lendMirrored(position, square, true, lenders);
  }

  @Override
  public int barredRanks(Kind kind, int usual) {
    return 0;
  }
}
