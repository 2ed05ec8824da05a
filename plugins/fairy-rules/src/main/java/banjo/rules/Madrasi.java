package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Paralysis;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import org.pf4j.Extension;

/// Kind is the piece's own and reach is what it has borrowed, so paralysis can be one-way.
@Extension(ordinal = 4)
public final class Madrasi implements Paralysis {
  @Override
  public About about() {
    return new About(
        "madrasi",
        Group.MOVES,
        Text.of("Madrasi", "マドラシ", "마드라시"),
        Text.of(
            "A piece attacked by an enemy of the same kind is paralysed, unless it is a king.",
            "同じ種類の敵駒に狙われた駒は、玉を除いて動けず、利きもなくなります。",
            "같은 종류의 적에게 공격받는 말은 왕이 아니면 마비됩니다."));
  }

  @Override
  public int paralyser(Position position, int square) {
    return position.isRoyal(square)
        ? Position.NONE
        : position.attacker(square, position.kind(square));
  }
}
