package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Paralysis;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Madrasi with no piece exempt, so that kings may stand side by side.
@Extension(ordinal = 5)
public final class KingMadrasi implements Paralysis {
  @Override
  public About about() {
    return new About(
        "king-madrasi",
        Group.MOVES,
        Text.of("King Madrasi", "キングマドラシ", "킹 마드라시"),
        Text.of(
            "Any piece attacked by an enemy of the same kind is paralysed, even a king.",
            "同じ種類の敵駒に狙われた駒は、玉であっても動けず、利きもなくなります。",
            "같은 종류의 적에게 공격받는 말은 왕이라도 마비됩니다."),
        List.of("Kマドラシ", "Madrasi rex inclusive"));
  }

  @Override
  public int paralyser(Position position, int square) {
    return position.attacker(square, position.kind(square));
  }
}
