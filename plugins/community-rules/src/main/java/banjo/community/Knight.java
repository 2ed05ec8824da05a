package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// The knight of chess.
@Extension
public final class Knight implements FairyPiece {
  private static final Kind KIND =
      new Kind("knight", "騎", "Kn", Text.of("chess knight", "騎", "나이트"), Way.all(1, 2, Way::leap));

  @Override
  public About about() {
    return new About(
        "knight",
        Group.PIECES,
        Text.of("Chess knight", "騎", "나이트"),
        Text.of(
            "It leaps as a knight, in all eight directions.",
            "桂馬の跳び方で、8方向すべてに跳びます。",
            "계마처럼 뛰되, 여덟 방향 모두로 뜁니다."),
        List.of("ナイト", "八方桂"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
