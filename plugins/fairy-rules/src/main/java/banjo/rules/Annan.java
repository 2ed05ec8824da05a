package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// A piece takes the kind of the friend behind it, and not what that friend has borrowed.
@Extension(ordinal = 1)
public final class Annan implements Lending {
  @Override
  public About about() {
    return new About(
        "annan",
        Group.MOVES,
        Text.of("Annan", "安南", "안남"),
        Text.of(
            "A piece with a friend directly behind it moves as that friend.",
            "すぐ後ろに味方の駒がある駒は、その駒の動きになります。",
            "바로 뒤에 아군 말이 있는 말은 그 말처럼 움직입니다."),
        List.of("Korean shogi"));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    int behind = position.behind(square);
    if (position.areFriends(square, behind)) {
      lenders.add(behind);
    }
  }

  @Override
  public int barredRanks(Kind kind, int usual) {
    return 0;
  }
}
