package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Whatever attacks a king lends to it.
@Extension
public final class Tenjiku implements Lending {
  @Override
  public About about() {
    return new About(
        "tenjiku",
        Group.MOVES,
        Text.of("Tenjiku", "天竺", "천축"),
        Text.of(
            "A king in check moves as the checking piece.",
            "王手をかけられた玉は、王手をかけた駒の動きになります。",
            "장군을 받은 왕은 장군을 부른 말처럼 움직입니다."),
        List.of("鏡", "Transmuted kings"));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    if (position.kind(square) == Kind.KING) {
      position.attackers(square, lenders);
    }
  }
}
