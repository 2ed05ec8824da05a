package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// A run of any pieces on a file is turned end for end.
@Extension
public final class NekoNeko implements Lending {
  @Override
  public About about() {
    return new About(
        "nekoneko",
        Group.MOVES,
        Text.of("Nekoneko", "ネコネコ鮮", "네코네코"),
        Text.of(
            "In a run of any pieces on a file, the k-th from the top moves as the k-th from the bottom.",
            "縦に連なる駒は敵味方を問わず、上から数えた順番と下から数えた順番で動きを交換します。",
            "세로로 이어진 말은 편에 상관없이 위에서 k번째가 아래에서 k번째처럼 움직입니다."),
        List.of("ネコネコ"));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    Runs.lendMirrored(position, square, false, lenders);
  }

  @Override
  public int barredRanks(Kind kind, int usual) {
    return 0;
  }
}
