package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import org.pf4j.Extension;

/// The hopper on a queen's lines.
@Extension
public final class Grasshopper implements FairyPiece {
  private static final Kind KIND =
      new Kind(
          "grasshopper",
          "Ｇ",
          "Gr",
          Text.of("grasshopper", "グラスホッパー", "그래스호퍼"),
          Way.join(Way.all(0, 1, Way::hop), Way.all(1, 1, Way::hop)));

  @Override
  public About about() {
    return new About(
        "grasshopper",
        Group.PIECES,
        Text.of("Grasshopper", "グラスホッパー", "그래스호퍼"),
        Text.of(
            "It hops the first piece on any of eight lines, and lands directly behind it.",
            "縦・横・斜めにある最初の駒を跳び越え、そのすぐ先に着地します。",
            "여덟 방향의 첫 말을 넘어 바로 뒤에 내립니다."));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
