package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import org.pf4j.Extension;

/// Annan the other way round.
@Extension
public final class Anhoku implements Lending {
  @Override
  public About about() {
    return new About(
        "anhoku",
        Group.MOVES,
        Text.of("Anhoku", "安北", "안북"),
        Text.of(
            "A piece with a friend directly in front of it moves as that friend.",
            "すぐ前に味方の駒がある駒は、その駒の動きになります。",
            "바로 앞에 아군 말이 있는 말은 그 말처럼 움직입니다."));
  }

  @Override
  public void lend(Position position, int square, Lenders lenders) {
    int ahead = position.ahead(square);
    if (position.areFriends(square, ahead)) {
      lenders.add(ahead);
    }
  }

  /// A knight may stand on the second rank, where it can still borrow a move.
  @Override
  public int barredRanks(Kind kind, int usual) {
    return Math.min(usual, 1);
  }
}
