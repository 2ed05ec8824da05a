package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Each of two enemies face to face has the other ahead of it, so each borrows from the other.
@Extension(ordinal = 2)
public final class Taimen implements Lending {
  @Override
  public About about() {
    return new About(
        "taimen",
        Group.MOVES,
        Text.of("Taimen", "対面", "대면"),
        Text.of(
            "Two enemy pieces face to face exchange their moves.",
            "向かい合った敵どうしの駒は、動きを交換します。",
            "마주 보는 두 적의 말은 서로 움직임을 바꿉니다."),
        List.of("対鮮", "Face to face"));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    int ahead = position.ahead(square);
    if (position.areEnemies(square, ahead)) {
      lenders.add(ahead);
    }
  }

  /// A knight may stand on the second rank, where it can still borrow a move.
  @Override
  public int barredRanks(Kind kind, int usual) {
    return Math.min(usual, 1);
  }
}
