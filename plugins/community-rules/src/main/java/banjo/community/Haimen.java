package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Each of two enemies back to back has the other behind it, so each borrows from the other.
@Extension
public final class Haimen implements Lending {
  @Override
  public About about() {
    return new About(
        "haimen",
        Group.MOVES,
        Text.of("Haimen", "背面", "배면"),
        Text.of(
            "Two enemy pieces back to back exchange their moves.",
            "背中合わせの敵どうしの駒は、動きを交換します。",
            "등을 맞댄 두 적의 말은 서로 움직임을 바꿉니다."),
        List.of("Back to back"));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    int behind = position.behind(square);
    if (position.areEnemies(square, behind)) {
      lenders.add(behind);
    }
  }

  @Override
  public int barredRanks(Kind kind, int usual) {
    return 0;
  }
}
